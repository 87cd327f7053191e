#pragma once

#include <stdexcept>

#include "puzzle/replay.hpp"
#include "solver/search.hpp"

namespace game {

// This is more rolls than any route has, and is still safe to add to.
constexpr int too_many_rolls = 1 << 29;

// What the searches offer their routes to. An Incumbent keeps the shortest, and a Tally counts
// them.
class Collector {
 public:
  explicit Collector(const Board& board) : board_(&board) {}
  virtual ~Collector() = default;

  // The route is first replayed by the plain rules, and std::logic_error is thrown unless it wins.
  void offer(const Route& route, Part finder) {
    if (replay(*board_, route).verdict != Verdict::wins)
      throw std::logic_error("the solver found a route that does not win");
    take(route, finder);
  }
  // A search may skip every route that has this many rolls or more. The number never rises.
  virtual int rolls_to_beat() const = 0;
  // Gives the shortest route so far. It has no start if there is none.
  virtual Route best_route() const = 0;
  // Once this is true, the searches stop, though they have proved nothing.
  virtual bool has_enough() const = 0;
  // Once this is false, that part must get no more turns.
  virtual bool listens_to(Part /*finder*/) const { return true; }

 private:
  friend class SharedCollector;
  virtual void take(const Route& route, Part finder) = 0;

  const Board* board_;
};

}  // namespace game
