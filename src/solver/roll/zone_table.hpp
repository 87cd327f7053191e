#pragma once

#include <cstdint>

#include "solver/roll/playfield.hpp"

namespace game {

// Remembers positions that failed, each with its zone: the facts that the failure depended on. A
// new position needs to agree with an entry only on that zone, so countless ways to the same
// failure share one entry. (The field's term is a transposition table.)
//
// Only positions where the ball has a choice are kept, as elsewhere it just rolls on to the next
// choice. When the table is full it forgets the zones that have gone unused for longest. That can
// cost time, but never changes an answer.
class ZoneTable {
 public:
  explicit ZoneTable(const Playfield& playfield)
      : words_(playfield.facts().words()), kinds_(playfield.kinds_of_choice()) {}

  // Says whether the position is known to fail. If so, that failure's facts join its zone.
  bool recall(Playfield& playfield);
  // Records that the position fails, for the reasons in its zone.
  void remember(const Playfield& playfield);

  std::int64_t visits() const { return visits_; }

 private:
  // For 64 facts, this says which are in the zone, and which of those are true.
  struct Word {
    std::uint64_t zone;
    std::uint64_t truth;

    bool fits(std::uint64_t facts) const { return (facts & zone) == truth; }
  };
  struct Entry {
    // This word differed last time. It mostly differs again, so a lookup seldom reads the others.
    Word witness;
    int witness_index;
    int first_word;
    // If the failure needs a fixed end, this is the end that the position had.
    Cell end;
  };

  static void move_to_front(Table<int, Entry>& entries, Entry& entry);
  bool fits(Entry& entry, const Playfield& playfield);

  int words_;
  // Each kind of position has a list of entries, with the last one used at the front.
  Table<int, Table<int, Entry>> kinds_;
  Table<int, Word> pool_;
  std::int64_t visits_ = 0;
};

}  // namespace game
