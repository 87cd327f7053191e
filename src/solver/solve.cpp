#include "solver/solve.hpp"

#include "solver/portfolio/helpers.hpp"
#include "solver/portfolio/memory.hpp"
#include "solver/portfolio/stage_turns.hpp"
#include "solver/remainder.hpp"

namespace game {

Result solve(const Board& board, const Options& options) {
  const Remainder rest(board, options.opening);
  LargeBoardStage stage(rest.board(), options, rest.start());
  Worker worker(rest.board(), options, rest.start());
  const auto in_full = [&](Result result) {
    stage.report(result);
    return rest.with_opening(std::move(result));
  };
  const auto keep_going = [&] {
    return !options.keep_going || options.keep_going(in_full(worker.result()));
  };

  std::unique_ptr<Helpers> helpers;
  const bool had_memory = with_memory_for(worker, [&] {
    const auto minimise = [&](Pacer& pacer) { stage.minimise(pacer); };
    if (!run_stage_in_turns(stage, minimise, worker, options, keep_going)) return;
    // The stage adds to the presolve, which helpers read. So there are none until it is over.
    if (options.threads > 1) helpers = std::make_unique<Helpers>(rest.board(), options, worker);
    worker.run([&] { return (!helpers || helpers->trade()) && keep_going(); });
  });
  Result result = in_full(helpers ? helpers->finish() : worker.result());
  result.out_of_memory = result.out_of_memory || (!had_memory && result.status == Status::stopped);
  return result;
}

}  // namespace game
