#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/order/propagator.hpp"

namespace game {

// Chooses the edge to decide next. The choice never changes the answer, only the time taken.
//
// The search works from the outside in, towards the cells that may still be endpoints. Far from
// those cells the rules are strictest, so a decision settles the most. Among edges that are about
// equally far out, it prefers one whose branches have lately failed at once, as a conflict is best
// met early. (The field's term is failure-rate branching.)
class Branching {
 public:
  // It chooses among the edges of these cells.
  Branching(Propagator& propagator, const std::vector<Cell>& cells);

  // Sorts the edges for the propagator's present position. The search must not undo beyond it.
  void begin();
  // Gives no_variable if all the edges are decided.
  Variable choose();
  // A decision tries the edge's lowest value first, and then all the others together. This learns
  // from one of those branches: how many changes it caused, and whether it led to a conflict.
  void learn(Variable edge, Values before, Values chosen, int changes, bool has_failed);
  std::int64_t work() const { return edges_read_ / reads_in_a_unit_of_work; }

 private:
  static constexpr int reads_in_a_unit_of_work = 4;

  struct Point {
    float row;
    float column;
  };
  struct Edge {
    Variable variable;
    Network::Address address;
    Point middle;
  };
  // Each of these is indexed by a set of the edge's values.
  using BySet = std::array<float, any_edge + 1>;

  Point centre_of_endpoints();
  void update_merit(Variable edge, Values values);
  static float remoteness(Point point, Point centre);

  Propagator& propagator_;
  Network& network_ = propagator_.network;
  // The edges before `first_open_` are decided. The others are sorted roughly from the outside in.
  std::vector<Edge> edges_;
  int first_open_ = 0;
  Table<Cell, Point> middles_;
  Table<Variable, float> weights_;
  // How often the branch that keeps each set has failed, as a moving average.
  Table<Variable, BySet> failure_rates_;
  // The part of the score that does not depend on the endpoints.
  Table<Variable, BySet> merits_;
  std::int64_t edges_read_ = 0;
};

}  // namespace game
