#include "solver/order/order_search.hpp"

#include <algorithm>

namespace game {

OrderSearch::OrderSearch(const Board& board, const Prunings& prunings, Findings& findings,
                         Seat seat)
    : board_(board),
      shares_starts_(prunings.shared_starts),
      findings_(findings),
      learner_(RouteRules::variables(board, findings)),
      rules_(board, prunings, findings, learner_) {
  if (seat.seats > 1) learner_.join_a_team(rules_.tips().starts_of_others(seat));
}

bool OrderSearch::run(std::int64_t budget) {
  trade_ruled_out_starts();
  const Learner::Outcome outcome = learner_.search(rules_, budget);
  if (outcome == Learner::Outcome::satisfied) findings_.offer(read_route());
  trade_ruled_out_starts();
  return outcome == Learner::Outcome::unsatisfiable;
}

void OrderSearch::trade_ruled_out_starts() {
  if (!shares_starts_) return;
  const Assignment& assignment = learner_.assignment();
  const int settled = assignment.level() == 0 ? assignment.size() : assignment.size_at(0);
  for (; settled_facts_seen_ < settled; ++settled_facts_seen_) {
    const Literal fact = assignment[settled_facts_seen_];
    const Cell cell = Facts::cell_of(fact);
    if (index_of(cell) < board_.grid_size() && fact == ~Facts::starts(cell)) {
      findings_.rule_out(cell);
    }
  }
  for (; starts_taken_ < findings_.ruled_out_starts().size(); ++starts_taken_) {
    const Literal fact = ~Facts::starts(findings_.ruled_out_starts()[starts_taken_]);
    learner_.tell({{fact}});
  }
}

Route OrderSearch::read_route() const {
  const Assignment& assignment = learner_.assignment();
  const Facts facts(board_);
  const std::vector<Cell> cells = board_.empty_cells();
  Cell ball = *std::find_if(cells.begin(), cells.end(),
                            [&](Cell cell) { return assignment.is_true(Facts::starts(cell)); });
  Route route{board_.position_of(ball), {}};
  while (!assignment.is_true(Facts::ends(ball))) {
    Direction step = Direction::up;
    while (!assignment.is_true(facts.steps_out(ball, step))) step = right_of(step);
    if (route.moves.empty() || route.moves.back() != step) route.moves.push_back(step);
    ball = board_.neighbour(ball, step);
  }
  return route;
}

void OrderSearch::report(Work& work) const {
  work.order_search += learner_.work();
  work.conflicts += learner_.conflicts();
}

}  // namespace game
