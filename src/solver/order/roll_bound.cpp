#include "solver/order/roll_bound.hpp"

#include "solver/findings.hpp"

namespace game {

RollBound::RollBound(const Board& board, const Prunings& prunings)
    : board_(board),
      tunes_tolls_(prunings.tolls),
      cells_(board.empty_cells()),
      tolls_(board),
      costs_(board.grid_size()),
      stale_cells_(cells_),
      is_stale_(board.grid_size(), yes) {}

bool RollBound::check(Assignment& assignment, int rolls_to_beat) {
  if (rolls_to_beat == too_many_rolls) return true;
  while (seen_ < assignment.size()) mark_cells_of(assignment[seen_++]);
  for (const Cell cell : stale_cells_) {
    is_stale_[cell] = no;
    total_cost_ -= costs_[cell];
    costs_[cell] = tolls_.cost(cell, tolls_.known_uses(assignment, cell));
    total_cost_ += costs_[cell];
  }
  stale_cells_.clear();

  // A route has one roll fewer than it has stops, so one that is shorter has at most this many.
  const std::int64_t most_cost = std::int64_t{rolls_to_beat} * Tolls::one_stop;
  const std::int64_t excess = total_cost_ - 2 * std::int64_t{tolls_.tip_toll()} - most_cost;
  if (excess <= 0) return true;
  assignment.fail(assignment.note(explain(assignment, excess - 1)));

  // Only a board on which the bound often cuts pays for good tolls.
  if (tunes_tolls_ && !tolls_.is_tuned()) {
    tolls_.tune(assignment, cells_);
    for (const Cell cell : cells_) mark_stale(cell);
  }
  return false;
}

void RollBound::backtrack(const Assignment& assignment) {
  while (seen_ > assignment.size()) mark_cells_of(assignment[--seen_]);
}

void RollBound::mark_stale(Cell cell) {
  if (is_stale_[cell] == yes) return;
  is_stale_[cell] = yes;
  stale_cells_.push_back(cell);
}

void RollBound::mark_cells_of(Literal literal) {
  const Cell cell = Facts::cell_of(literal);
  if (index_of(cell) >= board_.grid_size()) return;
  if (variable_of(literal) == variable_of(Facts::is_tip(cell))) mark_stale(cell);
  for (const Direction side : {Direction::right, Direction::down}) {
    if (variable_of(literal) != variable_of(tolls_.uses_port(cell, index_of(side)))) continue;
    mark_stale(cell);
    mark_stale(board_.neighbour(cell, side));
  }
}

// The facts that make the cost too high. A fact is left out if the sum can spare what it adds.
std::vector<Literal> RollBound::explain(const Assignment& assignment, std::int64_t spare) const {
  std::vector<Literal> clause;
  for (const Cell cell : cells_) {
    Tolls::Uses uses = tolls_.known_uses(assignment, cell);
    int cost = costs_[cell];
    // Leaving out the used ports first makes the shorter clause.
    for (const int use : {1, -1}) {
      for (std::size_t port = 0; port < Tolls::ports; ++port) {
        const Literal used = tolls_.uses_port(cell, port);
        if (uses[port] != use || assignment.level_of(used) == 0) continue;
        uses[port] = 0;
        const int loss = cost - tolls_.cost(cell, uses);
        if (loss <= spare) {
          spare -= loss;
          cost -= loss;
        } else {
          uses[port] = use;
          clause.push_back(use > 0 ? ~used : used);
        }
      }
    }
  }
  return clause;
}

}  // namespace game
