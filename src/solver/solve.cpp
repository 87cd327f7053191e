#include "solver/solve.hpp"

#include "solver/incumbent.hpp"
#include "solver/portfolio/portfolio.hpp"

namespace game {

Result solve(const Board& board, const Options& options) {
  const Remainder rest(board, options.opening);
  Presolve presolve(rest.board(), options.prunings_in_force(), rest.start());
  Incumbent incumbent(rest.board(), options.any_route);
  return run_portfolio(rest, options, presolve, incumbent, Goal::shortest_route);
}

}  // namespace game
