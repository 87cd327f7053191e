#pragma once

#include <array>
#include <cstdint>

#include "base/table.hpp"

namespace game {

// The number of the lowest set bit. Multiplying by a de Bruijn sequence gives each power of two its
// own top five bits.
inline int lowest_bit(std::uint32_t bits) {
  static constexpr std::array<std::uint8_t, 32> numbers{{0,  1,  28, 2,  29, 14, 24, 3,  30, 22, 20,
                                                         15, 25, 17, 4,  8,  31, 27, 13, 23, 21, 19,
                                                         16, 7,  26, 12, 18, 6,  11, 5,  10, 9}};
  return numbers[(bits & (~bits + 1)) * 0x077CB531U >> 27U];
}

// A set of small numbers, 64 to a word.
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
