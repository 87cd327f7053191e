#include "solver/order/order_search.hpp"

#include <algorithm>

namespace game {

OrderSearch::OrderSearch(const Board& board, const Prunings& prunings, const Presolve& presolve,
                         Incumbent& incumbent, Share share, Pacer& pacer)
    : board_(board),
      shares_starts_(prunings.shared_starts),
      incumbent_(incumbent),
      cdcl_(Variables::count(board) + EndpointPropagator::count_variables(board, presolve), pacer),
      local_(board, prunings, cdcl_.assignment(), pacer),
      faces_(board, prunings, cdcl_, pacer),
      endpoints_(board, prunings, presolve, cdcl_, pacer),
      bound_(board, prunings, incumbent),
      cycles_(board) {
  cdcl_.use({&endpoints_, &local_, &faces_, cdcl_.watched(), &bound_, &cycles_});
  // Deciding that the ball does take a step settles far more than deciding that it does not.
  const Variables variables(board);
  for (const Cell cell : board.empty_cells()) {
    pacer.step();
    for (const Direction side : {Direction::right, Direction::down}) {
      if (!board.is_empty(board.neighbour(cell, side))) continue;
      cdcl_.allow_decision(variable_of(variables.steps_out(cell, side)), usual_weight);
      cdcl_.allow_decision(variable_of(variables.steps_in(cell, side)), usual_weight);
      cdcl_.allow_decision(variable_of(variables.later(cell, side)), usual_weight / 4);
    }
  }
  if (share.workers > 1) cdcl_.cooperate(endpoints_.starts_of_others(share));
}

bool OrderSearch::run(std::int64_t budget) {
  trade_ruled_out_starts();
  const Cdcl::Outcome outcome = cdcl_.search(budget);
  if (outcome == Cdcl::Outcome::satisfied) incumbent_.offer(read_route());
  trade_ruled_out_starts();
  return outcome == Cdcl::Outcome::unsatisfiable;
}

void OrderSearch::trade_ruled_out_starts() {
  if (!shares_starts_) return;
  const Assignment& assignment = cdcl_.assignment();
  const int settled = assignment.level() == 0 ? assignment.size() : assignment.size_at(0);
  for (; settled_literals_seen_ < settled; ++settled_literals_seen_) {
    const Literal literal = assignment[settled_literals_seen_];
    const Cell cell = Variables::cell_of(literal);
    if (index_of(cell) < board_.grid_size() && literal == ~Variables::starts(cell)) {
      incumbent_.rule_out(cell);
    }
  }
  for (; starts_taken_ < incumbent_.ruled_out_starts().size(); ++starts_taken_) {
    const Literal literal = ~Variables::starts(incumbent_.ruled_out_starts()[starts_taken_]);
    cdcl_.tell({{literal}});
  }
}

Route OrderSearch::read_route() const {
  const Assignment& assignment = cdcl_.assignment();
  const Variables variables(board_);
  const std::vector<Cell> cells = board_.empty_cells();
  Cell ball = *std::find_if(cells.begin(), cells.end(),
                            [&](Cell cell) { return assignment.is_true(Variables::starts(cell)); });
  Route route{board_.position_of(ball), {}};
  while (!assignment.is_true(Variables::ends(ball))) {
    Direction step = Direction::up;
    while (!assignment.is_true(variables.steps_out(ball, step))) step = right_of(step);
    if (route.moves.empty() || route.moves.back() != step) route.moves.push_back(step);
    ball = board_.neighbour(ball, step);
  }
  return route;
}

void OrderSearch::report(Work& work) const {
  work.order_search += cdcl_.work();
  work.conflicts += cdcl_.conflicts();
}

}  // namespace game
