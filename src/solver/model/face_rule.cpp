#include "solver/model/face_rule.hpp"

namespace game {
namespace {

// A division is one way to divide a walk into a rising side and a falling side. The rule tries up
// to 64 of them at once: a set of divisions has one bit for each.
using Divisions = std::uint64_t;
using ByEdge = std::array<Divisions, most_edges_of_a_face_pack>;

constexpr Divisions all_if(bool condition) { return 0 - static_cast<Divisions>(condition); }

// For each edge of one face, this keeps the divisions in which the edge may be a step, and those in
// which it may be a gap. Corner i is the corner where the walk comes to edge i.
class Trial {
 public:
  Trial(Pack pack, std::size_t edges, const ByEdge& rises) : edges_(edges), rises_(rises) {
    for (std::size_t edge = 0; edge < edges; ++edge) {
      const Values values = values_in(pack, static_cast<int>(edge));
      const auto allowing = [&](Values kind) {
        return (runs_forwards(edge) & all_if((values & kind & forwards) != 0)) |
               (~runs_forwards(edge) & all_if((values & kind & backwards) != 0));
      };
      may_step_[edge] = allowing(a_step);
      may_gap_[edge] = allowing(a_gap);
    }
  }

  // Where time runs through a corner beside an obstacle, the later edge is no gap.
  void leave_blocked_corners_by_steps(Pack corners) {
    for (std::size_t edge = 0, last = edges_ - 1; edge < edges_; last = edge++) {
      const Divisions applies = all_if((corners >> edge & 1U) != 0);
      may_gap_[edge] &= ~(applies & rises_[last] & rises_[edge]);
      may_gap_[last] &= ~(applies & ~rises_[last] & ~rises_[edge]);
    }
  }

  // Two gaps cannot meet where time runs through, nor two steps where it turns round.
  void apply_corners() {
    for (std::size_t edge = 0, last = edges_ - 1; edge < edges_; last = edge++) {
      const Divisions turns_round = rises_[last] ^ rises_[edge];
      may_gap_[edge] &= turns_round | may_step_[last];
      may_gap_[last] &= turns_round | may_step_[edge];
      may_step_[edge] &= ~turns_round | may_gap_[last];
      may_step_[last] &= ~turns_round | may_gap_[edge];
    }
  }

  // A side needs a gap, unless the other side is a single edge. So an edge can be a step only if
  // some other edge of its side can be a gap.
  void require_a_gap(bool on_rising_side) {
    Divisions has_gap = 0;
    Divisions has_two_gaps = 0;
    Divisions other_has_edge = 0;
    Divisions other_has_two_edges = 0;
    for (std::size_t edge = 0; edge < edges_; ++edge) {
      const Divisions is_on_side = rises_[edge] ^ all_if(!on_rising_side);
      has_two_gaps |= has_gap & is_on_side & may_gap_[edge];
      has_gap |= is_on_side & may_gap_[edge];
      other_has_two_edges |= other_has_edge & ~is_on_side;
      other_has_edge |= ~is_on_side;
    }
    for (std::size_t edge = 0; edge < edges_; ++edge) {
      const Divisions is_on_side = rises_[edge] ^ all_if(!on_rising_side);
      may_step_[edge] &=
          ~(is_on_side & other_has_two_edges) | has_two_gaps | (has_gap & ~may_gap_[edge]);
    }
  }

  // Gives the values that occur in some division which leaves a value to every edge.
  Pack legal_values(Divisions legal) const {
    for (std::size_t edge = 0; edge < edges_; ++edge) legal &= may_step_[edge] | may_gap_[edge];
    Pack pack = 0;
    for (std::size_t edge = 0; edge < edges_; ++edge) {
      const auto values_by = [&](Divisions divisions, Values kind) {
        return kind & (((legal & divisions & runs_forwards(edge)) != 0 ? Values{forwards} : 0) |
                       ((legal & divisions & ~runs_forwards(edge)) != 0 ? Values{backwards} : 0));
      };
      pack |= in_slot(static_cast<int>(edge),
                      values_by(may_step_[edge], a_step) | values_by(may_gap_[edge], a_gap));
    }
    return pack;
  }

 private:
  // The walk goes from dark to light along the even edges, and from light to dark along the others.
  Divisions runs_forwards(std::size_t edge) const { return rises_[edge] ^ all_if(edge % 2 == 1); }

  std::size_t edges_;
  const ByEdge& rises_;
  ByEdge may_step_{};
  ByEdge may_gap_{};
};

}  // namespace

FaceRule::FaceRule(bool forbids_stepped_sides) : forbids_stepped_sides_(forbids_stepped_sides) {
  for (std::size_t edges = 4; edges <= most_edges_of_a_face_pack; edges += 2) {
    Table<int, Batch>& batches = batches_[edges];
    for (std::size_t division = 0; division < edges * (edges - 1); ++division) {
      if (division % 64 == 0) batches.push_back({});
      const Divisions bit = Divisions{1} << division % 64;
      batches.back().divisions |= bit;
      const std::size_t first_rising = division % edges;
      for (std::size_t ahead = 0; ahead <= division / edges; ++ahead)
        batches.back().rises[(first_rising + ahead) % edges] |= bit;
    }
  }
}

Pack FaceRule::revise(Pack pack) const {
  std::size_t edges = 4;
  while (edges < most_edges_of_a_face_pack && values_in(pack, static_cast<int>(edges)) != 0)
    edges += 2;
  Pack legal = 0;
  for (const Batch& batch : batches_[edges]) {
    Trial trial(pack, edges, batch.rises);
    trial.leave_blocked_corners_by_steps(pack >> first_shape_bit);
    trial.apply_corners();
    if (forbids_stepped_sides_) {
      for (const bool on_rising_side : {true, false}) trial.require_a_gap(on_rising_side);
    }
    legal |= trial.legal_values(batch.divisions);
  }
  return legal;
}

}  // namespace game
