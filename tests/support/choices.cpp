#include "support/choices.hpp"

#include <algorithm>
#include <array>

#include "setter/boards/ground.hpp"

namespace game::testing {
namespace {

// The corridor touches the top and the bottom, so no group of obstacles lies beside two rooms.
// clang-format off
constexpr std::array room{
    "**..*....*....*...*",
    "**....**...*..*.*.*",
    "*..*...**....**.*.*",
    "*....*....*..**.*.*",
    "***....*....***.*.*",
    "**..*....*..***.*.*",
    "**....*....****.*.*",
    "...*....*..****.*..",
    "*....*..*******.***",
    "..*....********.***",
    ".*..*.........*.***",
    ".*....*******.*.***",
    "...**********...***"};
// clang-format on
constexpr int width_of_a_room = 19;

}  // namespace

Board row_of_choices(int rooms, const Board& core) {
  const int width = rooms * width_of_a_room;
  return board_empty_where(
      std::max(size_of(room), core.height()), width + core.width(), [&](int row, int column) {
        if (column <= width)
          return row <= size_of(room) && room.at(row - 1)[(column - 1) % width_of_a_room] == '.';
        return core.contains({row, column - width}) &&
               core.is_empty(core.cell_at({row, column - width}));
      });
}

}  // namespace game::testing
