#include "solver/solve.hpp"

#include "solver/portfolio/portfolio.hpp"
#include "solver/remainder.hpp"

namespace game {

Result solve(const Board& board, const Options& options) {
  const Remainder rest(board, options.opening);
  Options of_rest = options;
  if (options.keep_going)
    of_rest.keep_going = [&](const Result& so_far) {
      return options.keep_going(rest.with_opening(so_far));
    };
  return rest.with_opening(run_portfolio(rest.board(), of_rest, rest.start()));
}

}  // namespace game
