#pragma once

#include <cstdint>
#include <vector>

#include "solver/roll/trail.hpp"

namespace game {

// Remembers the zones of positions that failed. It is a transposition table that matches a position
// on its zone alone, so countless ways to the same failure share one entry.
//
// Only positions with a choice are kept: elsewhere the ball just goes on to the next. Each kind of
// position keeps the zones last used, and forgetting one costs time and never an answer.
class ZoneTable {
 public:
  explicit ZoneTable(const Trail& trail)
      : words_(trail.facts().words()), kinds_(trail.kinds_of_choice()) {}

  // Whether the position is known to fail. If so, the reason joins `zone`.
  bool recall(const Trail& trail, Zone& zone);
  void remember(const Trail& trail, const Zone& zone);

  std::int64_t visits() const { return visits_; }

 private:
  // 64 facts: which are in the zone, and which of those are true.
  struct Word {
    std::uint64_t zone;
    std::uint64_t truth;

    bool fits(std::uint64_t facts) const { return (facts & zone) == truth; }
  };
  struct Entry {
    // The word that differed last time. It mostly differs again, so a lookup seldom reads the rest.
    Word witness;
    int witness_index;
    int first_word;
    // The end that was fixed, if the zone needs one.
    Cell end;
  };

  bool fits(Entry& entry, const Trail& trail);

  int words_;
  // The last used comes first.
  Table<int, std::vector<Entry>> kinds_;
  Table<int, Word> pool_;
  std::int64_t visits_ = 0;
};

}  // namespace game
