#pragma once

#include <cstdint>

#include "solver/order/variables.hpp"

namespace game {

// A word packs the value sets of a few neighbouring variables, four bits to a slot. A rule is a
// function from word to word. It removes the values that cannot be part of any legal way to fill
// all the slots at once, and gives 0 if there is no such way.
using Word = std::uint64_t;

constexpr int slots_of_a_word = 16;
// This has the lowest bit of every slot.
constexpr Word each_slot = 0x1111111111111111;

constexpr Word in_slot(int slot, Values values) { return Word{values} << 4 * slot; }
constexpr Values values_in(Word word, int slot) {
  return static_cast<Values>(word >> 4 * slot & 15U);
}

// The slots in use show which rule a word is for: a block has 16, any other face has 6 to 12, and a
// cell has 5. Those faces and cells use the bits above their 12th slot to describe their shape.
constexpr int first_shape_bit = 48;
constexpr bool is_block(Word word) { return (values_in(word, 15) & any_cell) != 0; }
constexpr bool is_face(Word word) { return !is_block(word) && values_in(word, 5) != 0; }

// A block's last slot holds a cell, which has only three values, so no word uses its highest bit.
// The network sets that bit once the word's rule has been applied, and clears it on any change.
constexpr Word revised_bit = Word{1} << 63U;

constexpr bool has_several_bits(Word bits) { return (bits & (bits - 1)) != 0; }

// Gives the lowest bit of each slot that still has several values.
constexpr Word open_slots(Word word) {
  const Word either = word | word >> 1U;
  const Word both = word & word >> 1U;
  const Word slots = is_block(word) ? each_slot : each_slot >> (64 - first_shape_bit);
  return (both | both >> 2U | (either & either >> 2U)) & slots;
}

}  // namespace game
