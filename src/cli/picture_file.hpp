#pragma once

#include <optional>

#include "io/write/svg_writer.hpp"
#include "os/output.hpp"
#include "os/temporary_folder.hpp"

namespace game {

// Gathers the picture of a run. Its head is known last, so a long one waits in a temporary file.
class PictureFile {
 public:
  void add(const Board& board, const Result& result, const std::vector<Position>& starts) {
    append(picture_.add(board, result, starts));
  }
  void add_unsolved(const Board& board) { append(picture_.add_unsolved(board)); }
  void write(const std::string& path);

 private:
  void append(const std::string& figure);

  SvgPicture picture_;
  std::optional<TemporaryFolder> folder_;
  std::optional<Output> earlier_boards_;
  std::string latest_boards_;
};

}  // namespace game
