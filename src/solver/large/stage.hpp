#pragma once

#include <atomic>
#include <cstdint>

#include "solver/incumbent.hpp"
#include "solver/large/minimiser.hpp"
#include "solver/presolve/presolve.hpp"

namespace game {

// Settles a large board by probing, which takes time in proportion to its cells. So does each
// of the rare cycles in time that the minimiser must forbid.
//
// Where no endpoint can excuse a conflict, probing leaves hardly an edge open. So this takes as a
// premise that endpoints lie only in some windows, at first none, and probes tile by tile. It then
// probes what is still open with whole faces in view, and minimises the rest.
//
// A contradiction is a hint that an endpoint is near. It becomes a proof when a box round it is
// contradictory on its own: then that box has an endpoint outside the earlier windows, and becomes
// one. With two windows the premise is true, so a route is the shortest and a contradiction means
// that there is none. Until then nothing is reported, and where it cannot get there, the ordinary
// search goes on.
class LargeBoardStage {
 public:
  // Throws std::invalid_argument for tiles of no size.
  LargeBoardStage(const Board& board, const Options& options, Cell fixed_start);

  bool applies() const;
  // It does one of these two tasks, once. A pause may end either by throwing.
  void minimise(Pacer& pacer);
  // Shows `each` every route or, where it gives up, none.
  void list(const std::function<void(const Route&)>& each, Pacer& pacer);
  // From then on, no search may report a route.
  bool is_listing() const { return is_listing_; }

  // Whether the task has proved anything for hand_over() to give.
  bool has_news() const { return premises_.windows.size() == 2; }
  void hand_over(Presolve& presolve, Incumbent& incumbent, Pacer& pacer) const;

  const Board& board() const { return board_; }
  int settled_cells() const { return settled_cells_; }
  std::int64_t work() const { return work_; }
  int cycles_repaired() const { return cycles_repaired_; }
  // Adds its work and its progress.
  void report(Result& result) const;

 private:
  struct Tile {
    // It settles the core, and sees a margin beyond.
    Box core;
    Box box;
    bool is_probed = false;
    Finding finding{};
    int settled_cells = 0;
  };

  void lay_tiles();
  Finding solve_under_premises(Pacer& pacer);
  Finding probe_tiles(Pacer& pacer);
  void probe_tile(Tile& tile, Pacer& pacer);
  Finding probe_components(Pacer& pacer);
  bool is_contradictory(Box box, Values only_endpoint, Pacer& pacer);
  bool find_window(Position hint, Pacer& pacer);
  bool find_window_of_both(Pacer& pacer);
  void add_window(Box window);

  const Options& options_;
  const Board& board_;
  int cells_ = board_.count_empty_cells();
  Premises premises_;
  Table<int, Tile> tiles_;
  // What each tile shows on its own, which rests on the premise for that tile alone; and what
  // follows from all of that together.
  Domains by_tiles_;
  Domains settled_;
  Finding finding_;
  Route route_;
  bool is_listing_ = false;
  int cycles_repaired_ = 0;
  Meter work_{0};
  std::atomic<int> settled_cells_{0};
};

}  // namespace game
