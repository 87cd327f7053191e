#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

#include "solver/large/minimiser.hpp"
#include "solver/options.hpp"

namespace game {

// Solves a large board piece by piece, on the rules of the order search. On a level of the game its
// time grows only in proportion to the cells. Each step has a budget, and the stage gives up if
// that runs out.
//
// Where no endpoint is allowed, probing (see patch.hpp) leaves hardly an edge open. So the stage
// takes as its premise that the endpoints lie only in some boxes, called windows. At first there is
// no window. It probes the board sector by sector, probes what is still open again with whole faces
// in view, and gives the few edges that are left to the minimiser.
//
// A contradiction is a hint that an endpoint is near. The hint becomes a proof when some box round
// it is contradictory on its own, with no help from what was deduced outside it. That box must hold
// an endpoint that is in no earlier window, so it becomes a window. Both endpoints may also lie in
// one box, which then counts twice (see find_window_of_both()). With two windows the premise is
// true. From then on, a route that the stage finds is the shortest, and a contradiction means that
// there is none. Until then the stage reports nothing, and if it cannot get there, the other parts
// go on without it.
class LargeBoardStage {
 public:
  // Throws std::invalid_argument if the options ask for sectors of no size.
  LargeBoardStage(const Board& board, const Options& options, Cell fixed_start);

  // The stage does one of these two jobs, once, on a board of two or more empty cells. The pacer
  // may end either by throwing. Each says `contradictory` if no route wins, and `unknown` if it
  // gives up.
  //
  // If this one says `consistent`, then route() is the shortest.
  Finding::Kind minimise(Pacer& pacer);
  // This one shows `each` every route, or none at all if it gives up.
  Finding::Kind list(const std::function<void(const Route&)>& each, Pacer& pacer);
  const Route& route() const { return route_; }

  int settled_cells() const { return settled_cells_; }
  std::int64_t work() const { return work_; }
  int cycles_repaired() const { return cycles_repaired_; }

 private:
  struct Sector {
    // A sector settles its core. Its box adds a margin, so that it sees what lies round the core.
    Box core;
    Box box;
    bool is_probed = false;
    Finding finding{};
    int settled_cells = 0;
  };

  bool has_both_windows() const { return premises_.windows.size() == 2; }
  Context context_for(int thread, Pacer& pacer);
  void lay_sectors();
  Finding solve_under_premises(Pacer& pacer);
  Finding probe_sectors(Pacer& pacer);
  void probe_sector(Sector& sector, const Context& context);
  Finding probe_components(Pacer& pacer);
  // Unless `only_endpoint` is 0, the box must hold that endpoint and not the other.
  bool is_contradictory(Box box, Values only_endpoint, Pacer& pacer);
  bool islands_need_too_many_endpoints(Pacer& pacer);
  bool find_window(Position hint, Pacer& pacer);
  bool find_window_of_both(Pacer& pacer);
  void add_window(Box window);

  const Options& options_;
  const Board& board_;
  Premises premises_;
  Table<int, Sector> sectors_;
  // This is what each sector shows on its own, so a new window spoils only the sectors that it
  // meets.
  Domains by_sectors_;
  // This is what follows from all the sectors together.
  Domains settled_;
  Route route_;
  int cycles_repaired_ = 0;
  std::vector<std::unique_ptr<RuleCache>> caches_of_threads_;
  std::atomic<std::int64_t> work_{0};
  std::atomic<int> settled_cells_{0};
};

}  // namespace game
