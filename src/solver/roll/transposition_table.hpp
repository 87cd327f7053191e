#pragma once

#include <cstdint>
#include <vector>

namespace game {

// A Zobrist hash of a position: random bits for the ball's cell and for each covered cell, XORed.
struct ZobristHash {
  std::uint64_t low = 0;
  std::uint32_t high = 0;

  void toggle(const ZobristHash& part) {
    low ^= part.low;
    high ^= part.high;
  }
};

// The ball's cell and the empty cells decide the future, whatever rolls led there. So what a search
// of a position has shown, that finishing takes at least so many rolls, holds when it recurs.
//
// An entry is trusted when all 96 bits of its key match. At most 20 of them chose its slot, so a
// lookup errs with odds under 1 in 2^76, and a search of 10^9 lookups under 1 in 10^13. The table
// grows with use up to 16 MB. New entries replace old ones, which costs time and never an answer.
class TranspositionTable {
 public:
  // 0 for a position that is not remembered.
  int rolls_needed(const ZobristHash& key) const;
  void remember(const ZobristHash& key, int rolls_needed);

 private:
  struct Entry {
    std::uint64_t low = 0;
    std::uint32_t high = 0;
    int rolls_needed = 0;
  };

  std::size_t slot(std::uint32_t high) const { return high & (entries_.size() - 1); }
  void grow();

  std::vector<Entry> entries_ = std::vector<Entry>(16);
  std::size_t stored_ = 0;
};

}  // namespace game
