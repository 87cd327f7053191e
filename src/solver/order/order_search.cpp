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
      model_(board, Box::whole(board), prunings, OrderModel::Use::search, pacer),
      tour_(share) {
  model_.bound.count_stops_of(board.empty_cells(), true);
  model_.bound.limit_stops(incumbent.rolls_to_beat());
  place_endpoints(prunings, presolve, pacer);
  for (const Literal literal : presolve.known_literals()) {
    pacer.step();
    cdcl_.require({literal});
  }
  allow_decisions(pacer);
}

// One cell starts the route and one ends it, on the colours that the board allows.
void OrderSearch::place_endpoints(const Prunings& prunings, const Presolve& presolve,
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
    constexpr int too_few_to_halve = 48;
    const int smallest = std::max(
        too_few_to_halve, std::min(int{EndpointPropagator::most_cells}, size_of(cells) * 2 / 5));
    const Variable region = model_.endpoints.add_region(cells, smallest, pacer);
    starts.push_back(literal_of(region, Variables::the_start));
    ends.push_back(literal_of(region, Variables::the_end));
    // One colour has the start, and the other has the end.
    if (!candidates[1].empty())
      cdcl_.require({literal_of(region, Variables::start_alone | Variables::end_alone)});
  }
  if (presolve.fixed_start() != no_cell) cdcl_.require({Variables::starts(presolve.fixed_start())});
  cdcl_.require(starts);
  cdcl_.require(ends);
  cdcl_.follow(model_.endpoints);
  if (!starts.empty()) plan_tour(variable_of(starts.front()), variable_of(starts.back()));
}

// A cube has the start in a quarter of one region, and the end in a half of the other, which may be
// the same. Quarters for the end too would repeat more work than they save.
void OrderSearch::plan_tour(Variable one_region, Variable other_region) {
  const EndpointPropagator& regions = model_.endpoints;
  std::vector<std::pair<Variable, Variable>> cubes;
  const auto add_cubes = [&](Variable of_start, Variable of_end) {
    for (const Variable half : regions.halves_of_region(of_start)) {
      for (const Variable quarter : regions.halves_of_region(half)) {
        for (const Variable end : regions.halves_of_region(of_end))
          cubes.emplace_back(quarter, end);
      }
    }
  };
  add_cubes(one_region, other_region);
  if (one_region != other_region) add_cubes(other_region, one_region);
  // From the bottom up. The roll search rules out starts from the top down, so their work adds up.
  const auto place_of = [&](std::pair<Variable, Variable> cube) {
    return std::make_pair(regions.first_cell_of(cube.first), regions.first_cell_of(cube.second));
  };
  std::sort(cubes.begin(), cubes.end(), [&](auto a, auto b) { return place_of(a) > place_of(b); });
  for (const auto& cube : cubes) {
    tour_.add_cube({literal_of(cube.first, Variables::the_start),
                    literal_of(cube.second, Variables::the_end)});
  }
  cdcl_.follow(tour_);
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
  work.order_search += work_to_build(board_) + cdcl_.work();
  work.conflicts += cdcl_.conflicts();
}

}  // namespace game
