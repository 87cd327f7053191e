#pragma once

#include <functional>

#include "puzzle/board.hpp"

namespace game {

// Cuts rows, columns and obstacles out of a board for as long as it still `fails`. The board keeps
// an empty cell.
Board shrink(Board board, const std::function<bool(const Board&)>& fails);

}  // namespace game
