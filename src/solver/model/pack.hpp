#pragma once

#include <cstdint>

#include "solver/model/values.hpp"

namespace game {

// A pack holds the value sets of a few neighbouring edges and cells, four bits to a slot. A rule is
// a function from pack to pack. It removes the values that cannot be part of any legal way to fill
// all the slots at once, and gives 0 if there is no such way.
using Pack = std::uint64_t;

constexpr int slots_of_a_pack = 16;

constexpr Pack in_slot(int slot, Values values) { return Pack{values} << 4 * slot; }
constexpr Values values_in(Pack pack, int slot) {
  return static_cast<Values>(pack >> 4 * slot & 15U);
}

// The slots in use show which rule a pack is for: a block has 16, any other face has 6 to 12, and a
// cell has 5. Those faces and cells use the bits above their 12th slot to describe their shape.
constexpr int first_shape_bit = 48;
constexpr bool is_block(Pack pack) { return (values_in(pack, 15) & any_cell) != 0; }
constexpr bool is_face(Pack pack) { return !is_block(pack) && values_in(pack, 5) != 0; }

// A block's last slot holds a cell, which has only three values, so no pack uses its highest bit.
// The network sets that bit once the pack's rule has been applied, and clears it on any change.
constexpr Pack revised_bit = Pack{1} << 63U;

}  // namespace game
