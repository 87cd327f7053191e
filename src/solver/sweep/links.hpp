#pragma once

#include <array>
#include <cstdint>

#include "base/bits.hpp"

namespace game {

// A set of columns has one bit for each. Columns are counted from 1, and both borders need a bit.
using Columns = std::uint64_t;
constexpr int widest_sweep = 62;
constexpr Columns only_column(int column) { return Columns{1} << column; }

// Links say how time runs through the part of the board that lies below a cut. For an edge along
// which time runs down across the cut, they give the edges by which it can come up again.
//
//     column   1   2   3   4
//     cut    - v - ^ - v - ^ -       1 is linked to 2 and 4, and 3 to 4
//              a > b   c > d
//              v           ^
//              e  >  >  >  f
//
// Any cycle has a topmost row. It consists of edges of that row and of links below it, so nothing
// else needs to be known of the rows below.
using Links = std::array<Columns, widest_sweep + 2>;

// Follows time from the cells of one row, along the row's own edges and the links below it.
class Reach {
 public:
  // Time runs to the right from the columns in `rightwards`, and to the left from `leftwards`.
  Reach(const Links& below, Columns rightwards, Columns leftwards)
      : below_(below), rightwards_(rightwards), leftwards_(leftwards) {}

  // This depth-first search gives false if it finds a cycle.
  // NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the row is long.
  bool explore(int column) {
    const Columns self = only_column(column);
    if ((finished_ & self) != 0) return true;
    if ((entered_ & self) != 0) return false;
    entered_ |= self;
    const auto index = static_cast<std::size_t>(column);
    reached_[index] = self;
    for (Columns next = below_[index] | (rightwards_ & self) << 1U | (leftwards_ & self) >> 1U;
         next != 0; next &= next - 1) {
      if (!explore(lowest_bit(next))) return false;
      reached_[index] |= from(lowest_bit(next));
    }
    finished_ |= self;
    return true;
  }
  // Gives the columns that time can reach from one that has been explored, itself included.
  Columns from(int column) const { return reached_[static_cast<std::size_t>(column)]; }

 private:
  const Links& below_;
  Columns rightwards_;
  Columns leftwards_;
  Columns entered_ = 0;
  Columns finished_ = 0;
  Links reached_{};
};

}  // namespace game
