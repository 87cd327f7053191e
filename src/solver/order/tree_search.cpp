#include "solver/order/tree_search.hpp"

#include <utility>

namespace game {

void TreeSearch::begin() {
  branching_.begin();
  decisions_.clear();
  is_alive_ = true;
}

TreeSearch::Outcome TreeSearch::run(int most_stops, std::int64_t budget) {
  const std::int64_t pause_at = work() + budget;
  most_stops_ = most_stops;
  is_alive_ = is_alive_ && settle();
  while (true) {
    while (!is_alive_) {
      if (!backtrack()) return Outcome::exhausted;
      take_branch();
    }
    if (work() > pause_at) return Outcome::paused;

    const Variable edge = branching_.choose();
    if (edge == no_variable) break;
    const Values values = network_.values(edge);
    decisions_.push_back({edge, lowest_of(values), values - lowest_of(values), network_.mark()});
    take_branch();
  }
  is_alive_ = false;
  return Outcome::found;
}

// Applies the rules and the bound. False at a conflict.
bool TreeSearch::settle() {
  const bool is_alive = propagator_.propagate() &&
                        (most_stops_ == any_number_of_stops || bound_.least_stops() <= most_stops_);
  if (!is_alive) ++conflicts_;
  return is_alive;
}

// Applies the last decision.
void TreeSearch::take_branch() {
  constexpr int work_of_a_branch = 50;
  own_work_ += work_of_a_branch;
  const Decision& decision = decisions_.back();
  const Values before = network_.values(decision.edge);
  network_.narrow(decision.edge, decision.chosen);
  is_alive_ = settle();
  branching_.learn(decision.edge, before, decision.chosen,
                   network_.count_changes() - decision.mark.changes, !is_alive_);
}

// Undoes decisions up to the last one that has an untried branch, and chooses that branch. False if
// there is none.
bool TreeSearch::backtrack() {
  for (; !decisions_.empty(); decisions_.pop_back()) {
    Decision& decision = decisions_.back();
    network_.undo(decision.mark);
    if (decision.untried != 0) {
      decision.chosen = std::exchange(decision.untried, 0);
      return true;
    }
  }
  return false;
}

double TreeSearch::share_searched() const {
  double branch = 1;
  double searched = 0;
  for (const Decision& decision : decisions_) {
    branch /= 2;
    if (decision.untried == 0) searched += branch;
  }
  return searched;
}

}  // namespace game
