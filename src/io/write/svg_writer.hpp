#pragma once

#include <string>

#include "puzzle/result.hpp"

namespace game {

// A picture of boards, one below another. Each has its rolls numbered and a ball that runs along
// them, or has the cells marked that show why no route wins. Nothing needs the animation to show.
class SvgPicture {
 public:
  void add(const Board& board, const Result& result);
  std::string text() const;

 private:
  std::string boards_;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace game
