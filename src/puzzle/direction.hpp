#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace game {

// The directions are in clockwise order, so a right turn adds one.
enum class Direction : std::uint8_t { up, right, down, left };

constexpr std::array<Direction, 4> all_directions{
    {Direction::up, Direction::right, Direction::down, Direction::left}};

constexpr std::size_t index_of(Direction direction) { return static_cast<std::size_t>(direction); }

constexpr Direction turned(Direction direction, std::size_t right_turns) {
  return static_cast<Direction>((index_of(direction) + right_turns) % 4);
}

constexpr Direction right_of(Direction direction) { return turned(direction, 1); }
constexpr Direction opposite(Direction direction) { return turned(direction, 2); }
constexpr Direction left_of(Direction direction) { return turned(direction, 3); }

constexpr char letter_of(Direction direction) { return "URDL"[index_of(direction)]; }

}  // namespace game
