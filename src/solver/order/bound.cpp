#include "solver/order/bound.hpp"

namespace game {

Bound::Bound(Propagator& propagator, const std::vector<Cell>& cells)
    : network_(propagator.network),
      variables_(propagator.variables),
      is_watched_(propagator.board.grid_size()) {
  for (const Cell cell : cells) {
    is_watched_[cell] = 1;
    count_if_stop(cell);
  }
}

void Bound::count_if_stop(Cell cell) {
  const auto may_step = [&](Direction side) {
    return (network_.values(variables_.edge(cell, side)) & a_step) != 0;
  };
  if (is_watched_[cell] == 0 || (may_step(Direction::up) && may_step(Direction::down)) ||
      (may_step(Direction::left) && may_step(Direction::right)))
    return;
  network_.set(is_watched_[cell], 0);
  network_.set(stops_, stops_ + 1);
}

int Bound::least_stops() {
  for (int seen = changes_seen_; seen < network_.count_changes(); ++seen) {
    const Network::Change change = network_.change(seen);
    if (Variables::kind_of(change.variable) == Variables::of_cell || !change.loses(a_step))
      continue;
    count_if_stop(Variables::cell_of(change.variable));
    count_if_stop(variables_.other_cell_of(change.variable));
  }
  network_.set(changes_seen_, network_.count_changes());
  return stops_;
}

}  // namespace game
