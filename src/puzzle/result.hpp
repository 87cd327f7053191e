#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/route.hpp"

namespace game {

enum class Status { solved, impossible, stopped };

// Why no route wins.
enum class Cause { none, no_empty_cell, separate_regions, dead_ends, colour_count, exhausted };

struct Refutation {
  Cause cause = Cause::none;
  // The first cell of each region, or every dead end, or every cell of the commoner colour.
  std::vector<Position> cells;
};

// Counted, never timed, so a board always costs the same. A unit is a cell, literal or clause
// visited, weighted so that all kinds take roughly the same time.
struct Work {
  std::int64_t roll_search = 0;
  std::int64_t order_search = 0;
  std::int64_t matching = 0;
  std::int64_t rolls_tried = 0;
  std::int64_t conflicts = 0;
  std::int64_t probing = 0;

  std::int64_t total() const { return roll_search + order_search + matching + probing; }
  void operator+=(const Work& more) {
    roll_search += more.roll_search;
    order_search += more.order_search;
    matching += more.matching;
    rolls_tried += more.rolls_tried;
    conflicts += more.conflicts;
    probing += more.probing;
  }
};

// When a game that cannot be won any more was lost.
struct Loss {
  enum class When { unknown, before_the_start, at_the_start, at_a_roll };

  When when = When::unknown;
  // Counted from 1.
  int roll = 0;
};

struct Result {
  // Solved means that the route wins and that no route is shorter.
  Status status = Status::stopped;
  // A stopped search may have a route too: it wins, but a shorter one may exist.
  bool has_route = false;
  Route route;
  Refutation refutation;
  Work work;
  // While a large board is being probed, the share of it that is settled, from 0 to 1.
  double settled = 0;
  // As in the Options. A route begins with it, and a refutation speaks of the cells that it leaves.
  Route opening{};
  // Left to find_loss().
  Loss loss{};
  // The share of the search that is finished, from 0 to 1. Its parts are of unequal cost.
  double searched = 0;
  // It stopped because memory ran out, or because the search asked for would not fit.
  bool out_of_memory = false;
};

}  // namespace game
