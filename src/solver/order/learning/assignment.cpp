#include "solver/order/learning/assignment.hpp"

namespace game {

Assignment::Assignment(int variables)
    : true_literals_(variables / variables_per_group + 1), origins_(variables), trail_(variables) {}

void Assignment::decide(Literal literal) {
  levels_.push_back({size_, notes_.end()});
  assign(literal, {Clause{}, Reason::decided});
}

void Assignment::backtrack(int level) {
  const Level undone = levels_[static_cast<std::size_t>(level)];
  while (size_ > undone.first_literal) toggle(trail_[--size_]);
  notes_.drop_from(undone.first_note);
  levels_.resize(static_cast<std::size_t>(level));
}

}  // namespace game
