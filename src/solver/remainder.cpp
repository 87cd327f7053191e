#include "solver/remainder.hpp"

#include <stdexcept>
#include <utility>

#include "puzzle/replay.hpp"

namespace game {

Remainder::Remainder(const Board& whole, const Route& opening) : whole_(whole), opening_(opening) {
  if (!opening.has_start()) return;
  const Replay played = replay(whole, opening);
  if (played.verdict != Verdict::wins && played.verdict != Verdict::cells_left) {
    throw std::invalid_argument("the opening is not legal on this board");
  }
  rest_ = Board(whole.height(), whole.width());
  start_ = rest_.cell_at(played.stops.back());
  rest_.set_empty(start_, true);
  for (const Position cell : played.cells_left) rest_.set_empty(rest_.cell_at(cell), true);
}

Route Remainder::with_opening(Route route) const {
  if (!opening_.has_start()) return route;
  route.start = opening_.start;
  route.moves.insert(route.moves.begin(), opening_.moves.begin(), opening_.moves.end());
  return route;
}

Result Remainder::with_opening(Result result) const {
  if (opening_.has_start()) result.opening = opening_;
  if (result.has_route) result.route = with_opening(std::move(result.route));
  return result;
}

}  // namespace game
