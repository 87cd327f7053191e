#pragma once

#include <optional>

#include "io/write/svg_writer.hpp"
#include "os/output.hpp"
#include "os/temporary_folder.hpp"

namespace game {

// Collects the pictures of a run's boards for one SVG file. That file begins with its total size,
// so nothing can be written before the last board. A temporary file holds the pictures until then
// if there are many.
class PictureFile {
 public:
  void add(const PosedBoard& posed, const Result& result, const std::vector<Position>& starts) {
    append(picture_.add(posed, result, starts));
  }
  void add_unsolved(const PosedBoard& posed) { append(picture_.add_unsolved(posed)); }
  void write(const std::string& path);

 private:
  void append(const std::string& figure);

  SvgPicture picture_;
  std::optional<TemporaryFolder> folder_;
  std::optional<Output> earlier_boards_;
  std::string latest_boards_;
};

}  // namespace game
