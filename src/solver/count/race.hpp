#pragma once

#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "solver/search.hpp"

namespace game {

// Sees to it that a count takes each route once, though several searches look for them.
//
// No search finds a route twice, but two searches may find the same one. So the routes are
// remembered while the searches race. When that memory is full, the search that has found the most
// wins and goes on alone. The stage for large boards wins with its first route, as it is then sure
// to list them all. The winner skips the remembered routes.
//
// A loser on another thread may find one more route before it hears of the end. That route is
// dropped, and the winner must find it. The winner would miss it if its start were marked as
// finished, but the loser stops before it can do that.
class Race {
 public:
  explicit Race(std::int64_t most_bytes) : bytes_left_(most_bytes) {}

  Part winner() const { return winner_; }
  // Whether this route is to be counted now.
  bool accept(const Route& route, Part finder);

 private:
  using Key = std::pair<std::pair<int, int>, std::vector<Direction>>;

  std::set<Key> remembered_;
  std::int64_t bytes_left_;
  std::int64_t lead_of_roll_search_ = 0;
  Part winner_ = Part::none;
};

}  // namespace game
