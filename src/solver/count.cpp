#include "solver/count.hpp"

#include "solver/count/tally.hpp"
#include "solver/portfolio/portfolio.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

void go_on_to_the_minimum(const Board& board, const Options& options, Counted& counted) {
  Result result = solve(board, options);
  result.work += counted.result.work;
  if (!result.has_route || result.route.rolls() > counted.result.route.rolls()) {
    result.has_route = true;
    result.route = counted.result.route;
  }
  if (result.route.rolls() < counted.result.route.rolls()) counted.count.shortest = 0;
  counted.result = result;
}

}  // namespace

Counted count_routes(const Board& board, const Options& options, const Counting& counting) {
  const Remainder rest(board, options.opening);
  Presolve presolve(rest.board(), options.prunings_in_force(), rest.start());
  Tally tally(rest, presolve.symmetries(), counting);
  Counted counted{run_portfolio(rest, options, presolve, tally, Goal::every_route), tally.count()};
  // A full tally may have turned routes away, even if a search came to its end.
  if (tally.has_enough()) counted.result.status = Status::stopped;
  counted.count.complete = counted.result.status != Status::stopped;
  if (tally.has_enough() && !options.any_route) go_on_to_the_minimum(board, options, counted);
  return counted;
}

}  // namespace game
