#pragma once

#include <cstdint>
#include <functional>

#include "puzzle/route.hpp"

namespace game {

struct Result;

// Says which searches run. Plain is the roll search with no pruning but the cut at the best answer.
enum class Engine { both, roll, order, plain };

// Each pruning can be switched off, so that tests can show that it changes no answer. The file
// beside it explains it.
struct Prunings {
  // The presolve has these.
  bool refutation = true;    // presolve/presolve.hpp
  bool square_bound = true;  // presolve/presolve.hpp
  bool colours = true;       // puzzle/colours.hpp
  bool matching = true;      // presolve/matching.hpp
  bool symmetry = true;      // presolve/symmetries.hpp
  // The roll search has these.
  bool dead_ends = true;        // roll/playfield.hpp
  bool splits = true;           // roll/split_detector.hpp
  bool relevance_zones = true;  // roll/zone.hpp
  bool shifted_starts = true;   // roll/shifts.hpp
  // The order search has these.
  bool faces = true;               // model/face_rule.hpp
  bool stepped_sides = true;       // model/face_rule.hpp
  bool tolls = true;               // order/bound.hpp
  bool finished_positions = true;  // order/finished_positions.hpp
  // This is the whole stage for large boards.
  bool stage = true;  // large/stage.hpp
};

constexpr Prunings no_prunings() {
  return {false, false, false, false, false, false, false,
          false, false, false, false, false, false, false};
}

// How the searches take turns, in units of counted work. The tests shrink these numbers, so that
// every search has turns on a tiny board.
struct Schedule {
  // Later slices grow from this one.
  std::int64_t first_slice = 1000;
  // The roll search does this much before the order search is built, as easy boards need no more.
  std::int64_t head_start = 30000;
};

// A large board is solved piece by piece, in square sectors (see large/stage.hpp). The tests shrink
// these numbers, to try it on small boards.
struct Staging {
  int least_cells = 1000;
  int sector_side = 128;
  int sector_margin = 6;
  // This limits the memory for listing the routes of a large board (see large/lister.hpp).
  std::int64_t most_bytes_of_patterns = 40000000;
};

struct Options {
  Engine engine = Engine::both;
  Prunings prunings;
  // If this is set, the search ends at the first winning route, which may not be the shortest.
  bool any_route = false;
  // If this has a start, only the routes that begin with it and its rolls count. It must be legal.
  Route opening{};
  // The solver calls this every few milliseconds with the result so far, and stops if it says
  // false. Only the caller's thread calls it.
  std::function<bool(const Result&)> keep_going;
  // More threads give the same number of rolls, but the route and the work may vary between runs.
  int threads = 1;
  // If this is set, the other threads are not started until it says true.
  std::function<bool()> may_start_threads;
  Schedule schedule;
  Staging staging;

  bool wants_threads_now() const {
    return threads > 1 && (!may_start_threads || may_start_threads());
  }
};

}  // namespace game
