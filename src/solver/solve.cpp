#include "solver/solve.hpp"

#include <stdexcept>

#include "puzzle/replay.hpp"
#include "solver/large/stage.hpp"
#include "solver/portfolio/helpers.hpp"

namespace game {
namespace {

Result solve_from(const Board& board, Cell fixed_start, const Options& options) {
  std::unique_ptr<LargeBoardStage> stage;
  Worker::Stage run_stage;
  if (LargeBoardStage::applies_to(board, options)) {
    stage = std::make_unique<LargeBoardStage>(board, options, fixed_start);
    run_stage = [&](Presolve& presolve, Incumbent& incumbent, Pacer& pacer) {
      stage->run(presolve, incumbent, pacer);
    };
  }
  const auto with_stage = [&](Result result) {
    if (stage) stage->report(result);
    return result;
  };

  Worker worker(board, options, fixed_start, run_stage);
  const auto helpers =
      options.threads > 1 ? std::make_unique<Helpers>(board, options, worker) : nullptr;
  worker.run([&] {
    return (!helpers || helpers->trade()) &&
           (!options.keep_going || options.keep_going(with_stage(worker.result())));
  });
  return with_stage(helpers ? helpers->finish() : worker.result());
}

// What is left is a board of its own, on which the trail is an obstacle and the ball's cell the
// start.
Result solve_after_opening(const Board& board, const Options& options) {
  const Route& opening = options.opening;
  const Replay played = replay(board, opening);
  if (played.verdict != Verdict::wins && played.verdict != Verdict::cells_left) {
    throw std::invalid_argument("the opening is not legal on this board");
  }
  Board rest(board.height(), board.width());
  const Cell ball = rest.cell_at(played.stops.back());
  rest.set_empty(ball, true);
  for (const Position cell : played.cells_left) rest.set_empty(rest.cell_at(cell), true);

  const auto with_opening = [&](Result result) {
    result.opening = opening;
    if (!result.has_route) return result;
    result.route.start = opening.start;
    result.route.moves.insert(result.route.moves.begin(), opening.moves.begin(),
                              opening.moves.end());
    return result;
  };
  Options for_rest = options;
  if (options.keep_going)
    for_rest.keep_going = [&](const Result& so_far) {
      return options.keep_going(with_opening(so_far));
    };
  return with_opening(solve_from(rest, ball, for_rest));
}

}  // namespace

Result solve(const Board& board, const Options& options) {
  if (options.tiling.side < 1 || options.tiling.margin < 0) {
    throw std::invalid_argument("a tile needs a side of 1 or more, and a margin of 0 or more");
  }
  return options.opening.has_start() ? solve_after_opening(board, options)
                                     : solve_from(board, no_cell, options);
}

}  // namespace game
