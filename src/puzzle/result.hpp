#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/route.hpp"

namespace game {

enum class Status { solved, impossible, stopped };

// A cause says why no route wins.
enum class Cause { none, no_empty_cell, separate_regions, dead_ends, colour_count, exhausted };

struct Refutation {
  Cause cause = Cause::none;
  // These cells show the cause: the first cell of each region, or every dead end, or every cell of
  // the commoner colour.
  std::vector<Position> cells;
};

// Work is counted and never timed, so a board always costs the same. A unit is one small operation,
// such as covering a cell or applying a rule, weighted so that all kinds take roughly the same
// time.
struct Work {
  std::int64_t roll_search = 0;
  std::int64_t order_search = 0;
  std::int64_t matching = 0;
  std::int64_t rolls_tried = 0;
  // These are the positions of the order search in which some rule could not be met.
  std::int64_t conflicts = 0;
  std::int64_t stage = 0;
  std::int64_t sweep = 0;

  std::int64_t total() const { return roll_search + order_search + matching + stage + sweep; }
  void operator+=(const Work& more) {
    roll_search += more.roll_search;
    order_search += more.order_search;
    matching += more.matching;
    rolls_tried += more.rolls_tried;
    conflicts += more.conflicts;
    stage += more.stage;
    sweep += more.sweep;
  }
};

// Says at which moment a game that can no longer be won was lost.
struct Loss {
  enum class When { unknown, before_the_start, at_the_start, at_a_roll };

  When when = When::unknown;
  // Rolls are counted from 1.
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
  // While a large board is being probed, this share of it is settled, from 0 to 1.
  double settled = 0;
  // This is the opening from the Options. The route begins with it, and the refutation speaks of
  // the cells that it leaves uncovered.
  Route opening{};
  // The solver leaves this unknown, and a caller can fill it in with find_loss().
  Loss loss{};
  // This share of the search is finished, from 0 to 1. It is only a rough guide to the time left.
  double searched = 0;
  // This says that the search stopped because memory ran out, or that it would not have fitted.
  bool out_of_memory = false;
};

}  // namespace game
