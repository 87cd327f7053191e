#include "sat/assignment.hpp"

namespace game {

Assignment::Assignment(int variables, Pacer& pacer)
    : true_literals_(variables / variables_per_group + 1),
      origins_(variables, pacer),
      history_(variables, pacer) {}

void Assignment::decide(Literal literal) {
  levels_.push_back({size_, explanations_.end()});
  assign(literal, {Clause{}, Reason::none});
}

void Assignment::backtrack(int level) {
  const Level undone = levels_[static_cast<std::size_t>(level)];
  while (size_ > undone.first_literal) toggle(history_[--size_]);
  explanations_.drop_from(undone.first_explanation);
  levels_.resize(static_cast<std::size_t>(level));
}

}  // namespace game
