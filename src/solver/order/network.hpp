#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/order/rule_cache.hpp"
#include "solver/order/variables.hpp"

namespace game {

// The values that each variable has left, held in the packs that tie neighbouring variables
// together. (The field's term is a constraint network.)
//
// When a variable loses a value, the value is taken out of each pack that holds it, and those packs
// are queued. Their rules then remove further values, and so on. This is constraint propagation.
// Every change is written down, so that it can be undone in place.
class Network {
 public:
  struct Change {
    Variable variable;
    std::uint16_t before;
    std::uint16_t after;

    // Whether the variable has just lost the last of these values.
    bool loses(Values values) const { return (before & values) != 0 && (after & values) == 0; }
  };
  // A moment to which undo() can return. It must be taken while no pack is queued.
  struct Mark {
    int changes;
    int packs;
    int numbers;
  };

  Network(const Board& board, RuleCache& rules);

  // A pack is built slot by slot, and then finished with its shape bits (see pack.hpp).
  void add_slot(Variable variable, Values values);
  void finish_pack(Pack shape);

  // A slot is known by the address of its first bit: 64 times the pack's number, plus 4 times the
  // slot's place in the pack. A caller that reads one variable very often can keep its address.
  using Address = unsigned;
  Address address_of(Variable variable) const { return addresses_[variable]; }
  Values values_at(Address slot) const {
    return static_cast<Values>(pack(pack_of(slot)) >> slot % 64) & 15U;
  }
  Values values(Variable variable) const { return values_at(address_of(variable)); }
  bool is_open(Variable variable) const { return has_several(values(variable)); }
  int count_packs() const { return packs_.size(); }
  Pack pack(int number) const { return packs_[number] & ~revised_bit; }

  // Keeps only these values of the variable. If that would leave none, it is a conflict.
  void narrow(Variable variable, Values kept);
  // Applies the rules of the queued packs until none is left. False at a conflict.
  bool propagate();

  // At a conflict some rule cannot be met, and nothing but undo() makes sense.
  bool has_conflict() const { return has_conflict_; }
  void fail_at(Variable variable) {
    has_conflict_ = true;
    failed_at_ = variable;
  }
  // This is a variable close to the last conflict.
  Variable failed_at() const { return failed_at_; }

  // Sets a number that belongs to some other rule, in such a way that undo() restores it.
  void set(int& number, int value) {
    old_numbers_.push_back({&number, number});
    number = value;
  }
  Mark mark() const { return {changes_, queued_, size_of(old_numbers_)}; }
  void undo(Mark mark);

  // The other rules read the history to learn what has changed.
  int count_changes() const { return changes_; }
  Change change(int number) const { return history_[number]; }
  std::int64_t work() const { return work_; }

 private:
  struct Slot {
    Variable variable;
    // These are the variable's slots in other packs. Unused entries are 0.
    std::array<Address, 5> peers;
  };
  struct OldPack {
    int number;
    Pack bits;
  };
  struct OldNumber {
    int* number;
    int value;
  };

  static int pack_of(Address slot) { return static_cast<int>(slot / 64); }
  Slot& slot_at(Address slot) { return slots_[static_cast<int>(slot / 4)]; }
  void make_room_in_queue();
  void revise_while_there_is_room();
  void remove_from_slot(Address slot, Pack kept, OldPack*& queue_end);
  void remove_from_peers(const Slot& slot, Pack kept, OldPack*& queue_end);

  RuleCache& rules_;
  // Pack 0 is blank, so a variable with the address 0 has no values.
  Table<int, Pack> packs_{1};
  Table<int, Slot> slots_{slots_of_a_pack};
  Table<Variable, Address> addresses_;
  Pack next_pack_ = 0;
  // A pack that joins the queue is listed with the bits that it had, so this list serves for
  // undoing as well. The queue itself is the part from `revised_` up to `queued_`.
  Table<int, OldPack> queue_;
  int revised_ = 0;
  int queued_ = 0;
  Table<int, Change> history_;
  int changes_ = 0;
  std::vector<OldNumber> old_numbers_;
  bool has_conflict_ = false;
  Variable failed_at_ = no_variable;
  std::int64_t work_ = 0;
};

}  // namespace game
