#pragma once

#include <functional>
#include <vector>

#include "puzzle/board.hpp"

// Shrinking (test-case reduction) turns a board on which a program fails into a small one on which
// it still fails, so that a person can see why.
namespace game {

// Returns the smallest board that it finds for which `fails` holds. It has an empty cell.
Board shrink(Board board, const std::function<bool(const Board&)>& fails);

// Shrinks several boards that are given to one run, and drops those that the failure does not need.
// `fail` is told which board has just been changed, or gets null if boards have been dropped.
using FailTogether = std::function<bool(const std::vector<Board>&, const Board* changed)>;
std::vector<Board> shrink_together(std::vector<Board> boards, const FailTogether& fail);

}  // namespace game
