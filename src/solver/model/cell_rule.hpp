#pragma once

#include <array>
#include <cstdint>

#include "solver/model/pack.hpp"

namespace game {

// The rule for one cell and its four edges. Slots 0 to 3 of its pack hold the edges in clockwise
// order, with no values where there is an obstacle, and slot 4 holds the cell. The first shape bit
// is the cell's colour.
//
// - The start has one step out, and is earlier than all its neighbours. The end has one step in,
//   and is later than all of them.
// - Any other cell has one step in and one step out.
// - The ball turns only if the cell ahead is an obstacle or was covered earlier.
// - No cell is a saddle, with earlier and later neighbours in turn all round (see face_rule.hpp).
//
//       later
//         ^
//     --> + earlier     the ball turns up, so the cell on the right is earlier,
//      earlier          and then the cell below must be earlier too
class CellRule {
 public:
  // The block rule asks which values edges 0 and 1 can have together. It gets a bit for each pair.
  using Pairs = std::uint32_t;
  enum : Pairs { all_pairs = 0xFFFF };
  static Pairs pair_of(Values first, Values second);

  CellRule(int colour, bool forbids_saddles);

  Pairs possible_pairs(Pack pack) const;
  Pack revise(Pack pack, Pairs allowed = all_pairs) const;

 private:
  void add_way(Values cell, const std::array<Values, 4>& edges, std::uint32_t obstacles);

  // Each legal way to cover the cell: the bits that it needs to find in the pack, and its pair. The
  // lists have a fixed length so that the compiler can read several entries at once.
  enum : std::size_t { most_ways = 40 };
  std::array<std::uint32_t, most_ways> needs_{};
  std::array<Pairs, most_ways> pairs_{};
  std::size_t ways_ = 0;
};

}  // namespace game
