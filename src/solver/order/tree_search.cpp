#include "solver/order/tree_search.hpp"

#include <utility>

namespace game {

TreeSearch::TreeSearch(Propagator& propagator, std::vector<Cell> cells, bool is_whole_route,
                       const Prunings& prunings)
    : propagator_(propagator),
      cells_(std::move(cells)),
      is_whole_route_(is_whole_route),
      prunings_(prunings) {}

void TreeSearch::begin(const Path& path) {
  if (bound_) own_work_ += bound_->work();
  if (most_stops_ != too_many_rolls) {
    bound_ = std::make_unique<Bound>(propagator_, cells_, is_whole_route_, prunings_.tolls);
    finished_.forget_all();
  }
  branching_.begin();
  root_ = network_.mark();
  levels_.clear();
  is_alive_ = settle();
  hash_ = finished_.update_hash(0, 0);
  // If the limit has fallen since the path was saved, the way down may end early.
  for (auto decision = path.begin(); is_alive_ && decision != path.end(); ++decision) {
    levels_.push_back({*decision, network_.mark(), hash_, least_stops(), 0});
    take_branch();
  }
}

TreeSearch::Outcome TreeSearch::run(int most_stops, std::int64_t budget) {
  const std::int64_t pause_at = work() + budget;
  const bool is_tighter = most_stops < std::exchange(most_stops_, most_stops);
  if (is_tighter && is_alive_ && bound_) is_alive_ = settle();
  while (true) {
    while (!is_alive_) {
      if (!backtrack()) return Outcome::exhausted;
      take_branch();
    }
    if (most_stops != too_many_rolls && !bound_) {
      start_bounding();
      continue;
    }
    if (work() > pause_at) return Outcome::paused;

    const Variable edge = branching_.choose();
    if (edge == no_variable) break;
    const Values values = network_.values(edge);
    const Decision decision{edge, lowest_of(values), values - lowest_of(values), true};
    levels_.push_back({decision, network_.mark(), hash_, least_stops(), work()});
    take_branch();
  }
  for (Level& level : levels_) level.decision.is_fruitless = false;
  is_alive_ = false;
  return Outcome::found;
}

// Applies the rules and the bound until neither removes a value. False at a conflict.
bool TreeSearch::settle() {
  while (propagator_.propagate()) {
    const int changes = network_.count_changes();
    if (bound_ && !bound_->allows(most_stops_)) break;
    if (network_.count_changes() == changes) return true;
  }
  ++conflicts_;
  return false;
}

// Applies the last decision.
void TreeSearch::take_branch() {
  constexpr int work_of_a_branch = 50;
  own_work_ += work_of_a_branch;
  const Level& level = levels_.back();
  const Decision& decision = level.decision;
  const Values before = network_.values(decision.edge);
  network_.narrow(decision.edge, decision.chosen);
  is_alive_ = settle();
  branching_.learn(decision.edge, before, decision.chosen,
                   network_.count_changes() - level.mark.changes, !is_alive_);
  if (!is_alive_) return;
  hash_ = finished_.update_hash(level.hash, level.mark.changes);
  is_alive_ = !finished_.recall(hash_, most_stops_ - least_stops());
}

// Undoes decisions up to the last one that has an untried branch, and chooses that branch. False if
// there is none.
bool TreeSearch::backtrack() {
  for (; !levels_.empty(); levels_.pop_back()) {
    Level& level = levels_.back();
    network_.undo(level.mark);
    if (level.decision.untried != 0) {
      level.decision.chosen = std::exchange(level.decision.untried, 0);
      return true;
    }
    if (prunings_.finished_positions && level.decision.is_fruitless &&
        work() - level.work >= finished_.least_work_to_remember())
      finished_.remember(level.hash, most_stops_ - level.least_stops);
  }
  return false;
}

// The bound has to be built at the root, so the search goes back there and down again.
void TreeSearch::start_bounding() {
  const Path way_down = path();
  network_.undo(root_);
  begin(way_down);
}

TreeSearch::Path TreeSearch::path() const {
  Path path;
  for (const Level& level : levels_) path.push_back(level.decision);
  return path;
}

TreeSearch::Path TreeSearch::split() {
  Path path;
  for (Level& level : levels_) {
    level.decision.is_fruitless = false;
    path.push_back(level.decision);
    if (level.decision.untried == 0) continue;
    path.back() = {level.decision.edge, std::exchange(level.decision.untried, 0), 0, false};
    return path;
  }
  return {};
}

std::int64_t TreeSearch::work() const {
  return own_work_ + network_.work() + branching_.work() + finished_.work() +
         (bound_ ? bound_->work() : 0);
}

double share_left(const TreeSearch::Path& path) {
  double branch = 1;
  double left = 0;
  for (const TreeSearch::Decision& decision : path) {
    branch /= 2;
    if (decision.untried != 0) left += branch;
  }
  return left + branch;
}

}  // namespace game
