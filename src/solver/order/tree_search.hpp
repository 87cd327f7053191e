#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "solver/incumbent.hpp"
#include "solver/order/bound.hpp"
#include "solver/order/branching.hpp"
#include "solver/order/finished_positions.hpp"

namespace game {

// Depth-first search over the values of edges, with branches cut at the best answer so far (branch
// and bound). As a recursion it would be:
//
//     search():
//       apply the rules; if one cannot be met: return            settle()
//       if the bound is over the limit: return                   settle()
//       if this position was finished before: return             take_branch()
//       if every edge is decided: report it, and return          run()
//       choose an edge                                           Branching::choose()
//       for its lowest value, and then for all its others:
//         keep only those values                                 take_branch()
//         search()
//         undo                                                   backtrack()
//       remember that this position is finished                  backtrack()
//
// This one keeps its own stack, so that it can pause, hand a part of its work to another thread,
// and go deeper than the call stack would allow.
class TreeSearch {
 public:
  enum class Outcome { found, exhausted, paused };
  struct Decision {
    Variable edge;
    Values chosen;
    // These values are still to be tried once the chosen ones are finished.
    Values untried;
    // This is true while nothing below the decision has been found or given away.
    bool is_fruitless;
  };
  // A path from the root stands for all that is left to search: the position where it ends, and the
  // untried branches on the way.
  using Path = std::vector<Decision>;

  // The search decides the edges of `cells`, and counts the stops on them. `is_whole_route` says
  // that they are all the empty cells of the board. Propagation must be complete.
  TreeSearch(Propagator& propagator, std::vector<Cell> cells, bool is_whole_route,
             const Prunings& prunings);

  // Takes the propagator's present position as the root, and goes down this path from there.
  void begin(const Path& path = {});
  // Searches on for about `budget` more work. `found` means that the propagator has one value for
  // each edge, with at most `most_stops` stops. That limit must never rise from call to call.
  Outcome run(int most_stops, std::int64_t budget);

  // This may be saved for begin() only after run() has paused.
  Path path() const;
  // Gives up the untried branch that is nearest to the root. The path is empty if there is none.
  Path split();

  std::int64_t work() const;
  std::int64_t conflicts() const { return conflicts_; }

 private:
  struct Level {
    Decision decision;
    // These describe the position before the decision.
    Network::Mark mark;
    std::uint32_t hash;
    int least_stops;
    std::int64_t work;
  };

  int least_stops() const { return bound_ ? bound_->least_stops() : 0; }
  bool settle();
  void take_branch();
  bool backtrack();
  void start_bounding();

  Propagator& propagator_;
  Network& network_ = propagator_.network;
  std::vector<Cell> cells_;
  bool is_whole_route_;
  const Prunings& prunings_;
  Branching branching_{propagator_, cells_};
  FinishedPositions finished_{propagator_};
  // There is a bound only once there is a limit.
  std::unique_ptr<Bound> bound_;
  int most_stops_ = too_many_rolls;
  Network::Mark root_{};
  std::vector<Level> levels_;
  std::uint32_t hash_ = 0;
  // This is false if the present position is finished, so that the search must go back.
  bool is_alive_ = false;
  std::int64_t own_work_ = 0;
  std::int64_t conflicts_ = 0;
};

// Estimates the share of the whole tree that a path leaves to be searched, as if the two branches
// of each decision were equally large.
double share_left(const TreeSearch::Path& path);

}  // namespace game
