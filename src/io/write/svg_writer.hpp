#pragma once

#include <functional>
#include <string>
#include <vector>

#include "io/read/board_reader.hpp"
#include "io/write/svg_elements.hpp"
#include "puzzle/result.hpp"

namespace game {

// An SVG picture of boards. A board shows its numbered rolls and a ball that runs along them, or
// marks the cells that show why no route wins. It is complete without the animation, so it can be
// printed. A large board is drawn by svg_overview.hpp instead. Several boards stand in rows, each
// under its name.
//
// The places of the boards depend on all of them. So each add returns the text of its board, which
// the caller keeps until write() asks for it.
class SvgPicture {
 public:
  // Each of the `starts` gets a ring round it.
  std::string add(const PosedBoard& posed, const Result& result,
                  const std::vector<Position>& starts = {});
  // Adds a board with a grid to draw on, and without its answer.
  std::string add_unsolved(const PosedBoard& posed);
  // Hands the whole file to `put` in pieces. take(n) must return the next n bytes of the kept text.
  void write(const std::function<std::string(std::size_t)>& take,
             const std::function<void(const std::string&)>& put) const;

 private:
  std::string record(const PosedBoard& posed, svg::Figure figure, const std::string& caption);

  // These two have an entry for each board. Its size includes its caption and its name.
  std::vector<svg::Point> sizes_;
  std::vector<std::size_t> text_lengths_;
  // A board that is alone needs no name, so these two are kept apart for the first board.
  std::string first_name_;
  svg::Point first_size_without_name_{};
};

}  // namespace game
