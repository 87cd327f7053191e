#pragma once

#include <optional>

#include "io/write/svg_writer.hpp"
#include "os/output.hpp"
#include "os/temporary_folder.hpp"

namespace game {

// Gathers the picture of a run. Its head is known last, so a long one waits in a temporary file.
class PictureFile {
 public:
  void add(const Board& board, const Result& result);
  void write(const std::string& path);

 private:
  SvgPicture picture_;
  std::optional<TemporaryFolder> folder_;
  std::optional<Output> earlier_boards_;
  std::string latest_boards_;
};

}  // namespace game
