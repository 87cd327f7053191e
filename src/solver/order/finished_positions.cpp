#include "solver/order/finished_positions.hpp"

#include <algorithm>

namespace game {
namespace {

// The keys take up to 8 MB. A far larger table saves hardly any more time.
constexpr std::size_t most_positions = 1U << 15U;
constexpr std::int64_t most_packs = 1 << 20;

// The hash of a position is the sum of these. A decided variable adds nothing.
std::uint32_t hash_of(Variable variable, Values values) {
  const std::uint64_t mixed =
      (16U * static_cast<unsigned>(variable) + values) * 0x9E3779B97F4A7C15U;
  return has_several(values) ? static_cast<std::uint32_t>((mixed >> 32U) * mixed >> 32U) : 0;
}

}  // namespace

std::uint32_t FinishedPositions::update_hash(std::uint32_t hash, int changes) const {
  for (; changes < propagator_.network.count_changes(); ++changes) {
    const Network::Change change = propagator_.network.change(changes);
    hash += hash_of(change.variable, change.after) - hash_of(change.variable, change.before);
  }
  return hash;
}

// Remembering shorter searches than this would save conflicts, but their keys would take as long.
std::int64_t FinishedPositions::least_work_to_remember() const { return 40 * work_of_a_key(); }

// The key begins with its length, and then has a bit for each pack to say whether it is there.
void FinishedPositions::make_key() {
  ++keys_made_;
  const Network& network = propagator_.network;
  key_.assign(static_cast<std::size_t>(network.count_packs()) / 64 + 2, 0);
  for (int number = 0; number < network.count_packs(); ++number) {
    const Pack pack = network.pack(number);
    const Pack open = open_slots(pack);
    if (open == 0) continue;
    key_[static_cast<std::size_t>(number) / 64 + 1] |= Pack{1} << number % 64;
    key_.push_back(has_several_bits(open) ? pack : pack & open * any_edge);
  }
  propagator_.long_faces.describe(key_);
  for (const Values endpoint : {the_start, the_end})
    key_.push_back(propagator_.endpoints.cell_of(endpoint) == no_cell ? 0 : 1);
  key_[0] = key_.size();
}

void FinishedPositions::forget_all() { written_ += most_packs + 1; }

void FinishedPositions::remember(std::uint32_t hash, int slack) {
  make_key();
  if (size_of(key_) > most_packs) return;
  // A key is kept in one piece, so it skips the end of the ring if it does not fit there.
  const std::int64_t room = most_packs - written_ % most_packs;
  if (size_of(key_) > room) written_ += room;
  entries_.resize(most_positions);
  entries_[hash % most_positions] = {hash, slack, written_};
  const auto first = static_cast<std::size_t>(written_ % most_packs);
  keys_.resize(std::max(keys_.size(), first + key_.size()));
  std::copy(key_.begin(), key_.end(), &keys_[first]);
  written_ += size_of(key_);
}

bool FinishedPositions::recall(std::uint32_t hash, int slack) {
  if (entries_.empty()) return false;
  const Entry& entry = entries_[hash % most_positions];
  // An entry that was never used has the hash 0.
  if (entry.hash != hash || hash == 0 || written_ > entry.written_at + most_packs) return false;
  if (slack > entry.slack) return false;
  make_key();
  const Pack* const kept = &keys_[static_cast<std::size_t>(entry.written_at % most_packs)];
  return *kept == key_[0] && std::equal(key_.begin(), key_.end(), kept);
}

}  // namespace game
