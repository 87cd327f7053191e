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

// Holds a set of small numbers, with one bit for each.
class Bits {
 public:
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
