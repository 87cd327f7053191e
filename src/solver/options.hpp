#pragma once

#include <cstdint>
#include <functional>

#include "puzzle/result.hpp"
#include "solver/portfolio/schedule.hpp"
#include "solver/prunings.hpp"

namespace game {

// Says which methods run. `both` is the two depth-first searches, and `all` adds the sweep. `plain`
// is the roll search with no pruning but the cut at the best answer.
enum class Engine { all, both, roll, order, sweep, plain };

// A large board is solved piece by piece, in square sectors (see large/stage.hpp). The tests shrink
// these numbers, to try it on small boards.
struct Staging {
  // A board with fewer empty cells is not large, and the stage has only a short try at it.
  int least_cells = 1000;
  int sector_side = 128;
  int sector_margin = 6;
  // This limits the memory for listing the routes of a large board (see large/lister.hpp).
  std::int64_t most_bytes_of_patterns = 40000000;
};

struct Options {
  Engine engine = Engine::all;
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
  std::int64_t most_bytes_of_the_sweep = usual_bytes_of_the_sweep;

  Prunings prunings_in_force() const { return engine == Engine::plain ? no_prunings() : prunings; }
  bool wants_threads_now() const {
    return threads > 1 && (!may_start_threads || may_start_threads());
  }
};

}  // namespace game
