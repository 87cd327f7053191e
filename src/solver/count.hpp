#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

#include "puzzle/result.hpp"
#include "solver/options.hpp"

namespace game {

// A route is a start and its rolls, so a route and its reverse count as two if both win.
struct Count {
  std::int64_t routes = 0;
  // This many of the routes have as few rolls as the route in the Result.
  std::int64_t shortest = 0;
  // These are the cells from which some route wins, row by row.
  std::vector<Position> starts;
  // If this is false, the count was cut short, and covers only the routes found until then.
  bool complete = false;
};

struct Counting {
  // The count stops when it has this many routes, which must be 1 or more.
  std::int64_t most = std::numeric_limits<std::int64_t>::max();
  // This is called once for each winning route, by one thread at a time. If it throws, the count
  // stops, and the exception is passed on once all the threads have ended.
  std::function<void(const Route&)> on_route;
  // The searches race for as long as their routes fit in this much memory (see count/race.hpp).
  std::int64_t most_bytes_remembered = 4000000;
};

struct Counted {
  Result result;
  Count count;
};

// Goes through every winning route, in memory that does not grow with their number. The result has
// the shortest of them. If Counting::most cuts the count short, the minimum is then found by an
// ordinary search, unless the options settle for any route.
Counted count_routes(const Board& board, const Options& options, const Counting& counting = {});

}  // namespace game
