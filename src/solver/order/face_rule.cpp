#include "solver/order/face_rule.hpp"

namespace game {
namespace {

// In this file a set of edges is a word with the lowest bit of each of their slots. The corner
// where the walk comes to an edge is numbered like that edge.
constexpr Word face_slots = each_slot >> (64 - first_shape_bit);
constexpr Word odd_slots = 0x101010101010;

bool has_several_edges(Word edges) { return (edges & (edges - 1)) != 0; }

// The walk runs from dark to light along the edges in even slots, and the other way in odd slots.
// This swaps forwards and backwards in the odd slots, so that forwards means along the walk.
Word along_the_walk(Word word) {
  const Word differing = (word ^ word >> 1U) & odd_slots * forwards;
  return word ^ differing ^ differing << 1U;
}

class Face {
 public:
  Face(Word word, bool forbids_stepped_sides)
      : forbids_stepped_sides_(forbids_stepped_sides), values_(along_the_walk(word)) {
    for (int slot = 0; slot < most_edges_of_a_face_word; ++slot)
      blocked_corners_ |= in_slot(slot, word >> (first_shape_bit + slot) & 1U);
    while (edges_ >> last_bit_ > 1) last_bit_ += 4;
  }

  // Tries each way to divide the walk into a rising side and a falling side.
  Word legal_values() const {
    Word legal = 0;
    for (Word firsts = may_rise_ & next(may_fall_); firsts != 0; firsts &= firsts - 1) {
      const Word first = firsts & (0 - firsts);
      Word rising = 0;
      for (Word last = first; (last & may_rise_) != 0 && next(last) != first; last = next(last)) {
        rising |= last;
        if ((rising | may_fall_) == edges_) legal |= legal_values_for(rising, edges_ - rising);
      }
    }
    return along_the_walk(legal);
  }

 private:
  Word next(Word edges) const { return (edges << 4U | edges >> last_bit_) & edges_; }
  Word previous(Word edges) const { return (edges >> 4U | edges << last_bit_) & edges_; }
  // Gives the edges that meet one of `edges` at one of `corners`.
  Word meeting(Word edges, Word corners) const {
    return (next(edges) & corners) | previous(edges & corners);
  }

  // With the direction of time given, this works out which edges may be steps and which gaps.
  Word legal_values_for(Word rising, Word falling) const {
    const Word values = values_ & (rising * forwards | falling * backwards);
    Word may_step = (values | values >> 1U) & face_slots;
    Word may_gap = (values >> 2U | values >> 3U) & face_slots;
    const Word switches = rising ^ next(rising);
    const Word passed = edges_ - switches;
    may_gap &=
        ~((rising & passed & blocked_corners_) | (falling & previous(passed & blocked_corners_)));

    for (Word before = 0; before != may_step + 2 * may_gap;) {
      before = may_step + 2 * may_gap;
      if ((may_step | may_gap) != edges_) return 0;
      may_gap &= ~meeting(edges_ - may_step, passed);
      may_step &= ~meeting(edges_ - may_gap, switches);
      for (const Word side : {rising, falling}) {
        if (!forbids_stepped_sides_ || !has_several_edges(edges_ - side)) continue;
        // This side needs a gap. If only one of its edges can be a gap, that edge is no step.
        if ((may_gap & side) == 0) return 0;
        if (!has_several_edges(may_gap & side)) may_step &= ~(may_gap & side);
      }
    }
    return values & (may_step * a_step | may_gap * a_gap);
  }

  bool forbids_stepped_sides_;
  Word values_;
  Word may_rise_ = (values_ | values_ >> 2U) & face_slots;
  Word may_fall_ = (values_ >> 1U | values_ >> 3U) & face_slots;
  Word edges_ = may_rise_ | may_fall_;
  Word blocked_corners_ = 0;
  unsigned last_bit_ = 0;
};

}  // namespace

Word revise_face(Word word, bool forbids_stepped_sides) {
  return Face(word, forbids_stepped_sides).legal_values();
}

}  // namespace game
