#include "solver/order/network.hpp"

#include <utility>

#include "base/bits.hpp"

namespace game {

// A cell can lose values twice, and each of its two edges three times.
Network::Network(const Board& board, RuleCache& rules)
    : rules_(rules),
      first_slots_(Variables::count(board)),
      history_(8 * board.count_empty_cells()) {
  // Few boards have more words than cells.
  slots_.reserve(first_real_slot + slots_of_a_word * board.count_empty_cells());
}

void Network::add_slot(Variable variable, Values values) {
  const auto number = static_cast<unsigned>(slots_.size());
  next_word_ |= in_slot(slots_.size() % slots_of_a_word, values);
  Slot slot{variable, {{0 * 16, 1 * 16, 2 * 16, 3 * 16, 4 * 16}}};
  const unsigned first = first_slots_[variable];
  if (first != 0) {
    slot.peers = slot_at(first).peers;
    std::size_t unused = 0;
    while (slot.peers[unused] >= first_real_slot) ++unused;
    slot.peers[unused] = first;
    for (std::size_t peer = 0; peer <= unused; ++peer)
      slot_at(slot.peers[peer]).peers[unused] = number;
  } else if (values != 0) {
    first_slots_[variable] = number;
  }
  slots_.push_back(slot);
}

void Network::finish_word(Word shape) {
  const Word word = std::exchange(next_word_, 0) | shape << first_shape_bit;
  make_room_in_queue(queued_);
  queue_[queued_++] = {words_.size(), word};
  words_.push_back(word);
  slots_.resize(slots_of_a_word * words_.size());
}

// Applying one rule can queue five words for each slot.
inline void Network::make_room_in_queue(int queued) {
  if (queued + 5 * slots_of_a_word >= queue_.size()) queue_.resize(2 * queued + 200);
}

// The search spends more time here than anywhere else. Whether the word is queued already is hard
// to predict, and a wrong guess by the processor costs more than the whole update. So the entry is
// always written, and the length of the queue goes up by 1 or by 0. The caller passes that length
// in, so that it can stay in a register.
inline void Network::remove_from_slot(unsigned slot, Word removed, int& queued) {
  const Word bits = words_[word_of(slot)];
  words_[word_of(slot)] = bits & ~(removed << 4 * slot % 64 | revised_bit);
  queue_[queued] = {word_of(slot), bits};
  queued += static_cast<int>(bits / revised_bit);
}

inline void Network::remove_from_peers(const Slot& slot, Word removed, int& queued) {
  remove_from_slot(slot.peers[0], removed, queued);
  remove_from_slot(slot.peers[1], removed, queued);
  remove_from_slot(slot.peers[2], removed, queued);
  if (slot.peers[3] < first_real_slot) return;
  remove_from_slot(slot.peers[3], removed, queued);
  remove_from_slot(slot.peers[4], removed, queued);
}

void Network::narrow(Variable variable, Values kept) {
  const Values before = values(variable);
  const Values removed = before & ~kept;
  if (removed == 0) return;
  if (removed == before) return fail_at(variable);
  history_[changes_++] = {variable, static_cast<std::uint16_t>(before),
                          static_cast<std::uint16_t>(before - removed)};
  make_room_in_queue(queued_);
  remove_from_slot(first_slots_[variable], removed, queued_);
  remove_from_peers(slot_at(first_slots_[variable]), removed, queued_);
}

bool Network::propagate() {
  if (is_at_dead_end_) return false;
  int revised = revised_;
  int queued = queued_;
  int changes = changes_;
  for (; revised < queued; ++revised) {
    const int word = queue_[revised].number;
    const Word before = words_[word];
    const Word after = rules_.revise(before);
    if (after == 0) {
      fail_at(slots_[slots_of_a_word * word + lowest_bit(before) / 4].variable);
      break;
    }
    words_[word] = after | revised_bit;
    make_room_in_queue(queued);
    for (Word rest = before - after; rest != 0;) {
      const int place = lowest_bit(rest) / 4;
      const Values removed = values_in(rest, place);
      rest -= in_slot(place, removed);
      const Slot& slot = slots_[slots_of_a_word * word + place];
      const Values left = values_in(after, place);
      history_[changes++] = {slot.variable, static_cast<std::uint16_t>(left + removed),
                             static_cast<std::uint16_t>(left)};
      remove_from_peers(slot, removed, queued);
    }
  }
  work_ += revised - revised_ + changes - changes_;
  revised_ = revised;
  queued_ = queued;
  changes_ = changes;
  return !is_at_dead_end_;
}

void Network::undo(Mark mark) {
  for (int i = queued_; i-- > mark.words;) words_[queue_[i].number] = queue_[i].bits;
  revised_ = queued_ = mark.words;
  changes_ = mark.changes;
  for (; size_of(old_numbers_) > mark.numbers; old_numbers_.pop_back())
    *old_numbers_.back().number = old_numbers_.back().value;
  is_at_dead_end_ = false;
}

}  // namespace game
