#include "solver/order/bound.hpp"

#include <utility>

#include "solver/portfolio/incumbent.hpp"

namespace game {

BoundPropagator::BoundPropagator(const Board& board, std::vector<Cell> cells, bool is_whole_route,
                                 const Prunings& prunings, const int& most_stops)
    : board_(board),
      most_stops_(most_stops),
      tunes_multipliers_(prunings.tolls),
      cells_(std::move(cells)),
      lagrangian_(board, is_whole_route),
      costs_(board.grid_size()),
      root_costs_(board.grid_size()),
      stale_cells_(cells_),
      is_stale_(board.grid_size(), yes) {}

bool BoundPropagator::propagate(Assignment& assignment) {
  if (most_stops_ == too_many_rolls) return true;
  while (seen_ < assignment.size()) mark_cells_of(assignment[seen_++]);
  for (const Cell cell : stale_cells_) {
    is_stale_[cell] = no;
    total_cost_ -= costs_[cell];
    costs_[cell] = lagrangian_.cost(cell, lagrangian_.known_uses(assignment, cell));
    total_cost_ += costs_[cell];
  }
  stale_cells_.clear();

  const std::int64_t most_cost = std::int64_t{most_stops_} * Lagrangian::one_stop;
  const std::int64_t excess =
      total_cost_ - 2 * std::int64_t{lagrangian_.endpoint_multiplier()} - most_cost;
  if (excess <= 0) return true;
  assignment.fail(explain(assignment, excess - 1));

  // Only a board on which the bound often cuts pays for good multipliers.
  if (tunes_multipliers_ && !lagrangian_.is_tuned()) {
    lagrangian_.tune(assignment, cells_);
    for (const Cell cell : cells_) {
      mark_stale(cell);
      root_costs_[cell] = lagrangian_.cost(cell, lagrangian_.root_uses(assignment, cell));
    }
  }
  return false;
}

void BoundPropagator::backtrack(const Assignment& assignment) {
  while (seen_ > assignment.size()) mark_cells_of(assignment[--seen_]);
}

void BoundPropagator::mark_stale(Cell cell) {
  if (is_stale_[cell] == yes) return;
  is_stale_[cell] = yes;
  stale_cells_.push_back(cell);
}

void BoundPropagator::mark_cells_of(const Narrowing& step) {
  const Cell cell = Variables::cell_of(step.variable);
  const Variables::Kind kind = Variables::kind_of(step.variable);
  const Literal used = kind == Variables::of_cell ? Variables::is_endpoint(cell)
                                                  : literal_of(step.variable, Variables::a_step);
  if (index_of(cell) >= board_.grid_size() || !(step.makes_true(used) || step.makes_true(~used)))
    return;
  mark_stale(cell);
  if (kind == Variables::of_cell) return;
  mark_stale(board_.neighbour(
      cell, kind == Variables::of_right_edge ? Direction::right : Direction::down));
}

// The literals that make the cost too high. One is left out if the sum can spare what it adds.
std::vector<Literal> BoundPropagator::explain(const Assignment& assignment,
                                              std::int64_t spare) const {
  std::vector<Literal> clause;
  for (const Cell cell : cells_) {
    // No route pays less than this here, so it needs no cause.
    if (costs_[cell] == root_costs_[cell]) continue;
    Lagrangian::Uses uses = lagrangian_.known_uses(assignment, cell);
    int cost = costs_[cell];
    // Leaving out the used ports first makes the shorter clause.
    for (const int use : {1, -1}) {
      for (std::size_t port = 0; port < Lagrangian::ports; ++port) {
        const Literal used = lagrangian_.uses_port(cell, port);
        const Literal cause = use > 0 ? ~used : used;
        if (uses[port] != use || assignment.is_false_for_good(cause)) continue;
        uses[port] = 0;
        const int loss = cost - lagrangian_.cost(cell, uses);
        if (loss <= spare) {
          spare -= loss;
          cost -= loss;
        } else {
          uses[port] = use;
          clause.push_back(cause);
        }
      }
    }
  }
  return clause;
}

}  // namespace game
