#include "solver/count/race.hpp"

namespace game {

bool Race::accept(const Route& route, Part finder) {
  Key key{{route.start.row, route.start.column}, route.moves};
  if (winner_ == Part::none && finder == Part::stage) winner_ = finder;
  if (winner_ != Part::none) return finder == winner_ && remembered_.count(key) == 0;

  lead_of_roll_search_ += finder == Part::roll_search ? 1 : -1;
  if (!remembered_.insert(std::move(key)).second) return false;
  constexpr int bytes_of_a_node = 100;
  bytes_left_ -= bytes_of_a_node + route.rolls();
  if (bytes_left_ < 0) winner_ = lead_of_roll_search_ > 0 ? Part::roll_search : Part::order_search;
  return true;
}

}  // namespace game
