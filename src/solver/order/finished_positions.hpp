#pragma once

#include <cstdint>
#include <vector>

#include "solver/order/propagator.hpp"

namespace game {

// Remembers positions that were searched to the end with no result, so that the search can skip
// them when other decisions lead to what is in effect the same position. (The field's term is a
// transposition table.) Without it, ten choices that have nothing to do with the hard part of a
// board would have that part searched a thousand times.
//
// A position's key holds all that the rules can still ask of its open variables:
//
// - the values of each open variable;
// - the whole of each pack that has two or more open slots. A pack with one open slot is met by any
//   value left in that slot, as its rule has been applied;
// - the state of the long faces, and which endpoints are placed.
//
// So two positions with one key can be completed in exactly the same ways, if cycles in time are
// allowed. Their bounds come from flows with the same open arcs and the same balances, and any cell
// whose stop is in doubt has two open slots in its pack and so is in the key. Hence each completion
// exceeds the bound by the same number of stops in both. The slack is how far the bound is below
// the limit. If one position has no completion within some slack, then neither has the other.
//
// A cycle in time can run through the decided part of the board, which the key leaves out. So a
// position must not be remembered if its search met any completion at all, even one with a cycle.
//
// Keys are compared in full. The hash only says where to look.
class FinishedPositions {
 public:
  explicit FinishedPositions(Propagator& propagator) : propagator_(propagator) {}

  // Slacks cannot be compared between two Bound objects, so a new one needs an empty table.
  void forget_all();

  // Gives the hash of the present position, from the hash that it had when the history held
  // `changes` entries.
  std::uint32_t update_hash(std::uint32_t hash, int changes) const;

  // For these two, propagation must be complete.
  void remember(std::uint32_t hash, int slack);
  bool recall(std::uint32_t hash, int slack);

  // A search that took less work is quicker to repeat than to remember.
  std::int64_t least_work_to_remember() const;
  std::int64_t work() const { return keys_made_ * work_of_a_key(); }

 private:
  struct Entry {
    std::uint32_t hash;
    int slack;
    // The key is kept in `keys_`. This is how many packs had been written there before it.
    std::int64_t written_at;
  };

  std::int64_t work_of_a_key() const { return propagator_.network.count_packs() / 2; }
  void make_key();

  Propagator& propagator_;
  std::vector<Entry> entries_;
  // This is a ring, in which new keys overwrite the oldest.
  std::vector<Pack> keys_;
  std::int64_t written_ = 0;
  std::vector<Pack> key_;
  std::int64_t keys_made_ = 0;
};

}  // namespace game
