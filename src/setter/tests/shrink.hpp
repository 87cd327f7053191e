#pragma once

#include <functional>

#include "puzzle/board.hpp"

namespace game {

// Cuts rows, columns and obstacles out of a board for as long as it still `fails`. The board keeps
// an empty cell.
Board shrink(Board board, const std::function<bool(const Board&)>& fails);

// The same for boards that are run together. It also leaves boards out, but keeps one. `fail` is
// shown which board was just changed, if any was.
using FailTogether = std::function<bool(const std::vector<Board>&, const Board* changed)>;
std::vector<Board> shrink_together(std::vector<Board> boards, const FailTogether& fail);

}  // namespace game
