#include "solver/roll/zone_table.hpp"

#include <algorithm>

namespace game {

// A look-up reads through the entries of one kind, so their number limits its time.
constexpr int most_zones_of_a_kind = 64;
// This limits the memory of all the entries' zones to 8 MB.
constexpr int most_words_of_zones = 1 << 19;
// The table counts its work in visits. One visit is the time that it takes to pass over an entry.
constexpr int words_compared_per_visit = 2;
constexpr int visits_per_word_stored = 2;

bool ZoneTable::recall(Playfield& playfield) {
  Table<int, Entry>& entries = kinds_[playfield.kind_of_choice()];
  Entry* entry = entries.begin();
  while (entry != entries.end() &&
         !(entry->witness.fits(playfield.facts().word(entry->witness_index)) &&
           fits(*entry, playfield)))
    ++entry;
  visits_ += entry - entries.begin();
  if (entry == entries.end()) return false;

  Zone& zone = playfield.zone();
  for (int word = 0; word < words_; ++word)
    zone.facts.word(word) |= pool_[entry->first_word + word].zone;
  zone.needs_fixed_end = zone.needs_fixed_end || entry->end != no_cell;
  move_to_front(entries, *entry);
  return true;
}

void ZoneTable::move_to_front(Table<int, Entry>& entries, Entry& entry) {
  const Entry moved = entry;
  std::copy_backward(entries.begin(), &entry, &entry + 1);
  entries[0] = moved;
}

bool ZoneTable::fits(Entry& entry, const Playfield& playfield) {
  visits_ += words_ / words_compared_per_visit;
  for (int word = 0; word < words_; ++word) {
    if (pool_[entry.first_word + word].fits(playfield.facts().word(word))) continue;
    entry.witness = pool_[entry.first_word + word];
    entry.witness_index = word;
    return false;
  }
  // Some failures need the end to be fixed, and not on one of the zone's dead ends. The entry's own
  // end is not one of those, and nor is any cell outside the zone.
  const int end = index_of(playfield.end());
  return entry.end == no_cell || entry.end == playfield.end() ||
         (playfield.end() != no_cell &&
          (pool_[entry.first_word + Bits::word_of(end)].zone & Bits::mask_of(end)) == 0);
}

void ZoneTable::remember(const Playfield& playfield) {
  const Zone& zone = playfield.zone();
  Table<int, Entry>& entries = kinds_[playfield.kind_of_choice()];
  if (size_of(entries) < most_zones_of_a_kind && pool_.size() + words_ <= most_words_of_zones) {
    entries.push_back({{}, 0, pool_.size(), no_cell});
    pool_.resize(pool_.size() + words_);
  }
  if (entries.empty()) return;

  visits_ += visits_per_word_stored * std::int64_t{words_};
  move_to_front(entries, entries.back());
  Entry& entry = entries[0];
  entry.witness = {};
  entry.end = zone.needs_fixed_end ? playfield.end() : no_cell;
  for (int word = 0; word < words_; ++word) {
    pool_[entry.first_word + word] = {zone.facts.word(word),
                                      zone.facts.word(word) & playfield.facts().word(word)};
  }
}

}  // namespace game
