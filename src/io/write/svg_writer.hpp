#pragma once

#include <string>

#include "puzzle/result.hpp"

namespace game {

// A picture of boards, one below another. Each has its rolls numbered and a ball that runs along
// them, or has the cells marked that show why no route wins. Nothing needs the animation to show.
// A large board gets an overview instead.
class SvgPicture {
 public:
  // The text is the head, then what add() gave for each board, then the tail. The head has the
  // size of the whole, so it is known last.
  std::string add(const Board& board, const Result& result);
  std::string head() const;
  static std::string tail() { return "</svg>\n"; }

 private:
  long long width_ = 0;
  long long height_ = 0;
};

}  // namespace game
