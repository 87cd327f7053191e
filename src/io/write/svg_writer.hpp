#pragma once

#include <string>

#include "io/read/board_reader.hpp"
#include "io/write/svg_elements.hpp"
#include "puzzle/result.hpp"

namespace game {

// An SVG picture of boards, one below another. A board shows its numbered rolls and a ball that
// runs along them, or marks the cells that show why no route wins. It is complete without the
// animation, so it can be printed. A large board is drawn by svg_overview.hpp instead.
//
// The file is head(), then the text that each add returned, then tail(). The head holds the size
// of the whole picture, so ask for it after the last board.
class SvgPicture {
 public:
  // Each of the `starts` gets a ring round it.
  std::string add(const PosedBoard& posed, const Result& result,
                  const std::vector<Position>& starts = {});
  // Adds a board with a grid to draw on, and without its answer.
  std::string add_unsolved(const PosedBoard& posed);
  std::string head() const;
  static std::string tail() { return "</svg>\n"; }

 private:
  std::string place(const PosedBoard& posed, const svg::Figure& figure, const std::string& caption);

  long long width_ = 0;
  long long height_ = 0;
  // A board that is alone needs no name, so the first name is held back until a second board comes.
  std::string held_back_name_;
  long long width_with_names_ = 0;
};

}  // namespace game
