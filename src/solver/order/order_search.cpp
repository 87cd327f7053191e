#include "solver/order/order_search.hpp"

#include <algorithm>

#include "puzzle/colours.hpp"
#include "sat/vsids.hpp"
#include "solver/order/sweep.hpp"

namespace game {

OrderSearch::OrderSearch(const Board& board, const Prunings& prunings, const Presolve& presolve,
                         Incumbent& incumbent, Share share, Pacer& pacer)
    : board_(board),
      shares_starts_(prunings.shared_starts),
      incumbent_(incumbent),
      model_(board, Box::whole(board), prunings, board.grid_size() / 8 + 8, OrderModel::Use::search,
             pacer) {
  model_.bound.count_stops_of(board.empty_cells(), true);
  model_.bound.limit_stops(incumbent.rolls_to_beat());
  place_endpoints(prunings, presolve, share, pacer);
  for (const Literal literal : presolve.known_literals()) {
    pacer.step();
    cdcl_.require({literal});
  }
  allow_decisions(pacer);
}

// One cell starts the route and one ends it, on the colours that the board allows.
void OrderSearch::place_endpoints(const Prunings& prunings, const Presolve& presolve, Share share,
                                  Pacer& pacer) {
  const Colours colours(board_);
  std::array<std::vector<Position>, 2> candidates;
  for (const Cell cell : board_.empty_cells()) {
    pacer.step();
    const int colour = board_.colour(cell);
    if (!presolve.may_be_endpoint(cell) ||
        (prunings.colours && !colours.may_start_or_end_on(colour))) {
      cdcl_.require({~Variables::is_endpoint(cell)});
    } else {
      candidates[prunings.colours && colour != colours.commoner() ? 1 : 0].push_back(
          board_.position_of(cell));
    }
  }

  std::vector<Literal> starts;
  std::vector<Literal> ends;
  for (const std::vector<Position>& cells : candidates) {
    if (cells.empty()) continue;
    // About four regions do best: fewer leave little ground without an endpoint, and more repeat
    // the work.
    const int smallest =
        std::max(48, std::min(int{EndpointPropagator::most_cells}, size_of(cells) * 2 / 5));
    const Variable region = model_.endpoints.add_region(cells, smallest, pacer);
    starts.push_back(literal_of(region, Variables::the_start));
    ends.push_back(literal_of(region, Variables::the_end));
    // One colour has the start, and the other has the end.
    if (!candidates[1].empty())
      cdcl_.require({literal_of(region, Variables::start_alone | Variables::end_alone)});
    model_.endpoints.put_off_starts_of_others(region, share);
  }
  if (presolve.fixed_start() != no_cell) cdcl_.require({Variables::starts(presolve.fixed_start())});
  cdcl_.require(starts);
  cdcl_.require(ends);
  model_.endpoints.decide_regions_first();
  if (share.workers > 1) cdcl_.restart_often();
}

// In open ground a turn leans on a trail that leans on another, and deciding those gets nowhere. So
// the edges beside an obstacle are favoured. The border is none.
void OrderSearch::allow_decisions(Pacer& pacer) {
  const auto is_beside_an_obstacle = [&](Cell cell) {
    return std::any_of(all_directions.begin(), all_directions.end(), [&](Direction side) {
      const Cell next = board_.neighbour(cell, side);
      return !board_.is_empty(next) && board_.contains(board_.position_of(next));
    });
  };
  std::unique_ptr<Brancher> brancher;
  if (Sweep::suits(board_)) {
    brancher = std::make_unique<Sweep>(board_);
  } else {
    brancher = std::make_unique<Vsids>(cdcl_.assignment().count_variables(), pacer);
  }
  const Variables variables(board_);
  for (const Cell cell : board_.empty_cells()) {
    pacer.step();
    for (const Direction side : {Direction::right, Direction::down}) {
      const Cell other = board_.neighbour(cell, side);
      if (!board_.is_empty(other)) continue;
      brancher->allow(variables.edge(cell, side),
                      is_beside_an_obstacle(cell) || is_beside_an_obstacle(other));
    }
  }
  cdcl_.branch_by(std::move(brancher));
}

bool OrderSearch::run(std::int64_t budget) {
  trade_ruled_out_starts();
  model_.bound.limit_stops(incumbent_.rolls_to_beat());
  const Cdcl::Outcome outcome = cdcl_.search(budget);
  const auto is_false = [&](Literal literal) { return cdcl_.assignment().is_false(literal); };
  if (outcome == Cdcl::Outcome::satisfied) incumbent_.offer(read_route(board_, is_false));
  trade_ruled_out_starts();
  return outcome == Cdcl::Outcome::unsatisfiable;
}

void OrderSearch::trade_ruled_out_starts() {
  const Assignment& assignment = cdcl_.assignment();
  const int settled = assignment.level() == 0 ? assignment.size() : assignment.size_at(0);
  for (; shares_starts_ && root_steps_seen_ < settled; ++root_steps_seen_) {
    const Narrowing& step = assignment[root_steps_seen_];
    const Cell cell = Variables::cell_of(step.variable);
    if (index_of(cell) < board_.grid_size() && step.variable == Variables::of(cell) &&
        step.makes_true(~Variables::starts(cell))) {
      incumbent_.rule_out(cell);
    }
  }
  for (; starts_taken_ < incumbent_.ruled_out_starts().size(); ++starts_taken_) {
    cdcl_.tell({{~Variables::starts(incumbent_.ruled_out_starts()[starts_taken_])}});
  }
}

void OrderSearch::report(Work& work) const {
  constexpr int work_to_build = 25000;
  work.order_search += work_to_build + cdcl_.work();
  work.conflicts += cdcl_.conflicts();
}

}  // namespace game
