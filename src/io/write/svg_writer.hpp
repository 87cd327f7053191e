#pragma once

#include <string>

#include "io/write/svg_elements.hpp"
#include "puzzle/result.hpp"

namespace game {

// A picture of boards, one below another. Each has its rolls numbered and a ball that runs along
// them, or has the cells marked that show why no route wins. Nothing needs the animation to show.
// A large board gets an overview instead.
class SvgPicture {
 public:
  // The text is the head, then what add() gave for each board, then the tail. The head has the
  // size of the whole, so it is known last.
  // The `starts` get a ring each.
  std::string add(const Board& board, const Result& result,
                  const std::vector<Position>& starts = {});
  // With a grid to draw on, and no caption.
  std::string add_unsolved(const Board& board);
  std::string head() const;
  static std::string tail() { return "</svg>\n"; }

 private:
  std::string place(const svg::Figure& figure, const std::string& caption);

  long long width_ = 0;
  long long height_ = 0;
};

}  // namespace game
