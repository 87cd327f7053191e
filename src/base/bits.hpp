#pragma once

#include <array>
#include <cstdint>

#include "base/table.hpp"

namespace game {

// Gives the number of the lowest set bit. Multiplying by a de Bruijn sequence gives each power of
// two its own top six bits.
inline int lowest_bit(std::uint64_t bits) {
  static constexpr std::array<std::uint8_t, 64> numbers{
      {0,  1,  2,  7,  3,  13, 8,  19, 4,  25, 14, 28, 9,  34, 20, 40, 5,  17, 26, 38, 15, 46,
       29, 48, 10, 31, 35, 54, 21, 50, 41, 57, 63, 6,  12, 18, 24, 27, 33, 39, 16, 37, 45, 47,
       30, 53, 49, 56, 62, 11, 23, 32, 36, 44, 52, 55, 61, 22, 43, 51, 60, 42, 59, 58}};
  return numbers[(bits & (~bits + 1)) * 0x0218A392CD3D5DBFU >> 58U];
}

// Counts the set bits, one step for each. That is quick for the small sets of the sweep.
inline int count_bits(std::uint32_t bits) {
  int count = 0;
  for (; bits != 0; bits &= bits - 1) ++count;
  return count;
}

// Makes a hash. Multiplying by a large odd number mixes all the bits into the highest ones.
constexpr std::uint32_t mixed(std::uint64_t bits) {
  return static_cast<std::uint32_t>(bits * 0x9E3779B97F4A7C15U >> 32U);
}
// Gives the size for a hash table of so many keys: a power of two that leaves it mostly empty.
inline int slots_for(int keys) {
  int slots = 64;
  while (2 * slots < 5 * keys) slots *= 2;
  return slots;
}
// Spreads hashes evenly over the slots of a table, by their highest bits.
constexpr int slot_for(std::uint32_t hash, int slots) {
  return static_cast<int>(std::uint64_t{hash} * static_cast<std::uint32_t>(slots) >> 32U);
}

// Holds a set of small numbers, with one bit for each.
class Bits {
 public:
  Bits() = default;
  explicit Bits(int size) : words_(size / 64 + 1) {}

  bool has(int number) const { return (words_[word_of(number)] & mask_of(number)) != 0; }
  void add(int number) { words_[word_of(number)] |= mask_of(number); }
  void remove(int number) { words_[word_of(number)] &= ~mask_of(number); }

  int words() const { return words_.size(); }
  std::uint64_t word(int index) const { return words_[index]; }
  std::uint64_t& word(int index) { return words_[index]; }

  static int word_of(int number) { return static_cast<int>(static_cast<unsigned>(number) / 64); }
  static std::uint64_t mask_of(int number) {
    return std::uint64_t{1} << static_cast<unsigned>(number) % 64;
  }

 private:
  Table<int, std::uint64_t> words_;
};

}  // namespace game
