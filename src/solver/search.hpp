#pragma once

#include <cstdint>

#include "puzzle/result.hpp"

namespace game {

// The parts of the solver that take turns. Where two are equally due, the earlier one goes first.
enum class Part { roll_search, stage, matching, order_search, sweep, none };

constexpr int index_of(Part part) { return static_cast<int>(part); }
constexpr int count_of_parts = index_of(Part::none);

// How far the parts on one thread have come. Each of them fills in what it knows.
struct Progress {
  Work work;
  // This is the largest share of its search, from 0 to 1, that any part has finished.
  double searched = 0;
  // This says that the roll search may well finish soon (see roll/start_queue.cpp).
  bool is_roll_search_hopeful = false;
  // The sweep expects to need about this much work in all.
  std::int64_t forecast_of_the_sweep = 0;
  // The stage has decided the edges of so many cells.
  int settled_cells = 0;
  // This says that the board is large, or that the stage is already listing its routes.
  bool relies_on_stage = false;
};

// A method that can answer a board on its own, a slice at a time. It offers the routes that it
// finds to a Collector. It should build nothing before its first slice, as it may never get one.
class Search {
 public:
  virtual ~Search() = default;

  // False while it waits for the presolve or for another thread, and once it has given up.
  virtual bool can_run() const = 0;
  // Goes on for about `budget` more work. A slice ends as soon as a route has been offered, as the
  // collector may want no more.
  virtual void run(std::int64_t budget) = 0;
  // True once no route is left that the collector would take.
  virtual bool is_finished() const = 0;
  // Adds its work, and the share of its search that is finished.
  virtual void report(Progress& progress) const = 0;
};

}  // namespace game
