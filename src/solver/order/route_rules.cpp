#include "solver/order/route_rules.hpp"

#include <algorithm>

#include "solver/order/cycles.hpp"

namespace game {

int RouteRules::variables(const Board& board, const Findings& findings) {
  return Facts::variables(board) + TipRules::variables(board, findings);
}

RouteRules::RouteRules(const Board& board, const Prunings& prunings, const Findings& findings,
                       Learner& learner)
    : board_(board),
      findings_(findings),
      local_(board, prunings, learner.assignment()),
      faces_(board, prunings, learner),
      tips_(board, prunings, findings, learner),
      bound_(board, prunings),
      end_of_facts_(2 * Facts::variables(board)) {
  // Guessing that the ball does take a step settles far more than guessing that it does not.
  const Facts facts(board);
  for (const Cell cell : board.empty_cells()) {
    for (const Direction side : {Direction::right, Direction::down}) {
      if (!board.is_empty(board.neighbour(cell, side))) continue;
      learner.allow_guess(variable_of(facts.steps_out(cell, side)), usual_weight);
      learner.allow_guess(variable_of(facts.steps_in(cell, side)), usual_weight);
      learner.allow_guess(variable_of(facts.later(cell, side)), usual_weight / 4);
    }
  }
}

bool RouteRules::propagate(Assignment& assignment) {
  do {
    for (; seen_by_local_ < assignment.size(); ++seen_by_local_) {
      const Literal literal = assignment[seen_by_local_];
      if (tips_.reads(literal) && !tips_.notice(assignment, literal)) return false;
      if (index_of(literal) >= end_of_facts_) continue;
      local_.notice(Facts::group_of(literal));
    }
    if (!local_.propagate(assignment)) return false;
    while (seen_by_local_ == assignment.size() && seen_by_faces_ < assignment.size()) {
      const Literal literal = assignment[seen_by_faces_++];
      if (index_of(literal) < end_of_facts_ && !faces_.notice(assignment, literal)) return false;
    }
  } while (seen_by_local_ < assignment.size());
  return true;
}

bool RouteRules::check(Assignment& assignment) {
  return bound_.check(assignment, findings_.rolls_to_beat());
}

void RouteRules::backtrack(const Assignment& assignment) {
  seen_by_local_ = std::min(seen_by_local_, assignment.size());
  seen_by_faces_ = std::min(seen_by_faces_, assignment.size());
  local_.clear_queue();
  faces_.backtrack(assignment);
  bound_.backtrack(assignment);
}

bool RouteRules::accept(Assignment& assignment) {
  const std::vector<Literal> clause = clause_against_a_cycle(board_, assignment);
  return clause.empty() || assignment.fail(assignment.note(clause));
}

}  // namespace game
