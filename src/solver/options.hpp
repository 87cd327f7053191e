#pragma once

#include <cstdint>
#include <functional>

#include "puzzle/route.hpp"

namespace game {

struct Result;

// Plain is the roll search with no pruning but the cut at the best answer.
enum class Engine { both, roll, order, plain };

// Each pruning can be switched off, so that tests can show that it changes no answer.
struct Prunings {
  // Before the searches.
  bool refutation = true;
  bool square_bound = true;
  // In both searches.
  bool colours = true;
  bool matching = true;
  bool shared_starts = true;
  // In the roll search.
  bool dead_ends = true;
  bool splits = true;
  bool seen_positions = true;  // By their relevance zones.
  // In the order search.
  bool two_edges = true;  // Changes nothing: the table of a cell implies it.
  bool saddles = true;
  bool stepped_sides = true;
  bool tolls = true;  // In the flow of the bound.
  // On large boards.
  bool probing = true;
  bool shifted_starts = true;  // In the roll search, where it has no zones.
};

constexpr Prunings no_prunings() {
  return {false, false, false, false, false, false, false,
          false, false, false, false, false, false, false};
}

// How large boards are probed. The tests shrink these, to probe small ones.
struct Tiling {
  int least_cells = 1000;
  int side = 100;
  int margin = 6;
};

struct Options {
  Engine engine = Engine::both;
  Prunings prunings;
  // Settle for the first winning route.
  bool any_route = false;
  // The work in the roll search's first slice. Later slices grow from it.
  std::int64_t first_slice = 1000;
  // If set, this is shown the result so far between slices, and stops the search by saying false.
  std::function<bool(const Result&)> keep_going;
  // More give the same number of rolls, though the route and the work may vary between runs. Only
  // the caller's thread calls keep_going.
  int threads = 1;
  Tiling tiling{};
  // A start and any rolls so far, which must be legal. Only the routes that begin so count.
  Route opening{};
};

}  // namespace game
