#include "solver/order/network.hpp"

#include <utility>

#include "base/bits.hpp"

namespace game {

// A cell can lose values twice, and each of its two edges three times.
constexpr int most_changes_for_each_cell = 8;
// The queue may grow by five packs for each slot of the pack that is being revised.
constexpr int most_queued_by_a_pack = 5 * slots_of_a_pack;
constexpr int least_room_in_queue = 1000;

Network::Network(const Board& board, RuleCache& rules)
    : rules_(rules),
      addresses_(Variables::count(board)),
      history_(most_changes_for_each_cell * board.count_empty_cells()) {
  // Few boards have more packs than cells.
  slots_.reserve(slots_of_a_pack * (1 + board.count_empty_cells()));
}

void Network::add_slot(Variable variable, Values values) {
  const auto number = static_cast<Address>(4 * slots_.size());
  next_pack_ |= in_slot(slots_.size() % slots_of_a_pack, values);
  Slot slot{variable, {}};
  const unsigned first = addresses_[variable];
  if (first != 0) {
    slot.peers = slot_at(first).peers;
    std::size_t unused = 0;
    while (slot.peers[unused] != 0) ++unused;
    slot.peers[unused] = first;
    for (std::size_t peer = 0; peer <= unused; ++peer)
      slot_at(slot.peers[peer]).peers[unused] = number;
  } else if (values != 0) {
    addresses_[variable] = number;
  }
  slots_.push_back(slot);
}

void Network::finish_pack(Pack shape) {
  const Pack pack = std::exchange(next_pack_, 0) | shape << first_shape_bit;
  make_room_in_queue();
  queue_[queued_++] = {packs_.size(), pack};
  packs_.push_back(pack);
  slots_.resize(slots_of_a_pack * packs_.size());
}

void Network::make_room_in_queue() {
  if (queued_ + most_queued_by_a_pack >= queue_.size())
    queue_.resize(2 * queued_ + least_room_in_queue);
}

// The search spends more time here than anywhere else. Whether the pack is queued already is hard
// to predict, and a wrong guess by the processor costs more than the whole update. So the entry is
// always written, and the end of the queue moves on by 1 or by 0. `kept` has every bit but the
// removed values, which a rotation brings to the slot.
inline void Network::remove_from_slot(Address slot, Pack kept, OldPack*& queue_end) {
  const Pack bits = packs_[pack_of(slot)];
  packs_[pack_of(slot)] = bits & (kept << slot % 64 | kept >> (0 - slot) % 64) & ~revised_bit;
  *queue_end = {pack_of(slot), bits};
  queue_end += bits / revised_bit;
  rules_.prepare_for(packs_[pack_of(slot)]);
}

inline void Network::remove_from_peers(const Slot& slot, Pack kept, OldPack*& queue_end) {
  for (const Address peer : slot.peers) {
    if (peer == 0) break;
    remove_from_slot(peer, kept, queue_end);
  }
}

void Network::narrow(Variable variable, Values kept) {
  const Values before = values(variable);
  const Pack removed = before & ~kept;
  if (removed == 0) return;
  if (removed == before) return fail_at(variable);
  history_[changes_++] = {variable, static_cast<std::uint16_t>(before),
                          static_cast<std::uint16_t>(before & kept)};
  make_room_in_queue();
  OldPack* queue_end = &queue_[queued_];
  remove_from_slot(addresses_[variable], ~removed, queue_end);
  remove_from_peers(slot_at(addresses_[variable]), ~removed, queue_end);
  queued_ = static_cast<int>(queue_end - &queue_[0]);
}

bool Network::propagate() {
  while (revised_ < queued_ && !has_conflict_) {
    make_room_in_queue();
    revise_while_there_is_room();
  }
  return !has_conflict_;
}

// This works with plain pointers, which stay in registers. They would not survive a growth of the
// queue, so it returns to propagate() for that.
void Network::revise_while_there_is_room() {
  const OldPack* const no_room = &queue_[queue_.size() - most_queued_by_a_pack];
  const OldPack* next = &queue_[revised_];
  OldPack* queue_end = &queue_[queued_];
  Change* change = &history_[changes_];
  for (; next != queue_end && queue_end < no_room; ++next) {
    const int pack = next->number;
    const Pack before = packs_[pack];
    const Pack after = rules_.revise(before);
    if (after == 0) {
      fail_at(slots_[slots_of_a_pack * pack + lowest_bit(before) / 4].variable);
      break;
    }
    packs_[pack] = after | revised_bit;
    const Slot* const slots = &slots_[slots_of_a_pack * pack];
    for (Pack rest = before - after; rest != 0;) {
      const unsigned bit = static_cast<unsigned>(lowest_bit(rest)) / 4 * 4;
      const Pack removed = rest >> bit & 15U;
      const Pack left = after >> bit & 15U;
      rest -= removed << bit;
      const Slot& slot = slots[bit / 4];
      *change++ = {slot.variable, static_cast<std::uint16_t>(left + removed),
                   static_cast<std::uint16_t>(left)};
      remove_from_peers(slot, ~removed, queue_end);
    }
  }
  work_ -= revised_ + changes_;
  revised_ = static_cast<int>(next - &queue_[0]);
  queued_ = static_cast<int>(queue_end - &queue_[0]);
  changes_ = static_cast<int>(change - &history_[0]);
  work_ += revised_ + changes_;
}

void Network::undo(Mark mark) {
  for (int i = queued_; i-- > mark.packs;) packs_[queue_[i].number] = queue_[i].bits;
  revised_ = queued_ = mark.packs;
  changes_ = mark.changes;
  for (; size_of(old_numbers_) > mark.numbers; old_numbers_.pop_back())
    *old_numbers_.back().number = old_numbers_.back().value;
  has_conflict_ = false;
}

}  // namespace game
