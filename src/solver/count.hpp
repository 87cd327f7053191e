#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

#include "puzzle/result.hpp"
#include "solver/options.hpp"

namespace game {

// A route is a start and its rolls, so a route and its reverse are two.
struct Count {
  std::int64_t routes = 0;
  // Those that are as short as the Result's route.
  std::int64_t shortest = 0;
  // Row by row.
  std::vector<Position> starts;
  // Otherwise it tells only of the routes that were met.
  bool complete = false;
};

struct Counting {
  // It stops at so many routes, 1 or more.
  std::int64_t most = std::numeric_limits<std::int64_t>::max();
  // Shown each winning route once, as it is found, by one thread at a time. It may throw.
  std::function<void(const Route&)> on_route;
  // The searches race for as long as their routes fit in this much memory (see race.hpp).
  std::int64_t most_bytes_remembered = 4000000;
};

struct Counted {
  Result result;
  Count count;
};

// Goes through every winning route, in memory that does not grow with their number. If `most` cuts
// that short, it then solves for the minimum, unless the options settle for any route.
Counted count_routes(const Board& board, const Options& options, const Counting& counting = {});

}  // namespace game
