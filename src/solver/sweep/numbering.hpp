#pragma once

#include <cstdint>

#include "base/bits.hpp"

namespace game {

// Gives the numbers 0, 1, 2 and so on to keys, in the order in which they are first seen. A key is
// 64 bits. A longer one can be numbered piece by piece, each piece with the number of those before.
class Numbering {
 public:
  explicit Numbering(int expected_keys = 0) { make_room(expected_keys); }

  int number_of(std::uint64_t key) {
    const int slot = slot_of(key);
    if (slots_[slot] != 0) return slots_[slot] - 1;
    keys_.push_back(key);
    slots_[slot] = size();
    if (2 * size() > slots_.size()) make_room(size());
    return size() - 1;
  }
  bool has(std::uint64_t key) const { return slots_[slot_of(key)] != 0; }

  const Table<int, std::uint64_t>& keys() const { return keys_; }
  int size() const { return keys_.size(); }
  std::int64_t bytes() const { return keys_.bytes() + slots_.bytes(); }

 private:
  int slot_of(std::uint64_t key) const {
    int slot = slot_for(mixed(key), slots_.size());
    while (slots_[slot] != 0 && keys_[slots_[slot] - 1] != key)
      slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }
  void make_room(int keys) {
    slots_ = Table<int, int>(slots_for(keys));
    keys_.reserve(slots_.size() / 2 + 1);
    for (int number = 0; number < size(); ++number) slots_[slot_of(keys_[number])] = number + 1;
  }

  Table<int, std::uint64_t> keys_;
  // This is a hash table with open addressing. A slot holds a key's number plus 1, or else 0.
  Table<int, int> slots_;
};

}  // namespace game
