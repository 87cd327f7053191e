#pragma once

#include <cstdint>
#include <vector>

#include "solver/order/bound.hpp"
#include "solver/order/branching.hpp"

namespace game {

// This limit cuts no branch.
constexpr int any_number_of_stops = 1 << 29;

// Depth-first search over the values of edges, with branches cut at the best answer so far (branch
// and bound). As a recursion it would be:
//
//     search():
//       apply the rules; if one cannot be met: return            settle()
//       if the bound is over the limit: return                   settle()
//       if every edge is decided: report it, and return          run()
//       choose an edge                                           Branching::choose()
//       for its lowest value, and then for all its others:
//         keep only those values                                 take_branch()
//         search()
//         undo                                                   backtrack()
//
// This one keeps its own stack, so that it can pause, and go deeper than the call stack would
// allow.
class TreeSearch {
 public:
  enum class Outcome { found, exhausted, paused };

  // The search decides the edges of `cells`, and counts the stops on them. Propagation must be
  // complete, and must not be undone beyond this moment.
  TreeSearch(Propagator& propagator, const std::vector<Cell>& cells)
      : propagator_(propagator), branching_(propagator, cells), bound_(propagator, cells) {}

  // Takes the propagator's present position as the root.
  void begin();
  // Searches on for about `budget` more work. `found` means that the propagator has one value for
  // each edge, with at most `most_stops` stops. That limit must never rise from call to call.
  Outcome run(int most_stops, std::int64_t budget);
  // Gives the number of stops in what run() has just found.
  int stops() { return bound_.least_stops(); }

  // Estimates the share of the tree that is finished, as if the two branches of each decision were
  // equally large.
  double share_searched() const;
  std::int64_t work() const { return own_work_ + network_.work() + branching_.work(); }
  std::int64_t conflicts() const { return conflicts_; }

 private:
  struct Decision {
    Variable edge;
    Values chosen;
    // These values are still to be tried once the chosen ones are finished.
    Values untried;
    // This is the moment before the decision.
    Network::Mark mark;
  };

  bool settle();
  void take_branch();
  bool backtrack();

  Propagator& propagator_;
  Network& network_ = propagator_.network;
  Branching branching_;
  Bound bound_;
  int most_stops_ = any_number_of_stops;
  std::vector<Decision> decisions_;
  // This is false if the present position is finished, so that the search must go back.
  bool is_alive_ = false;
  std::int64_t own_work_ = 0;
  std::int64_t conflicts_ = 0;
};

}  // namespace game
