#pragma once

namespace game {

// The most rows, and the most columns, that the task's statement allows.
constexpr int statement_limit = 30;
// The most rows, and the most columns, that game.exe accepts.
constexpr int largest_side = 2000;

}  // namespace game
