#pragma once

namespace game {

// The most rows, and the most columns, that a board may have: in the statement, and here.
constexpr int statement_limit = 30;
constexpr int largest_side = 2000;

}  // namespace game
