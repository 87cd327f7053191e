#include "solver/portfolio/portfolio.hpp"

#include <memory>
#include <new>

#include "solver/portfolio/helpers.hpp"
#include "solver/portfolio/stage_turns.hpp"

namespace game {

Result run_portfolio(const Board& board, const Options& options, Cell fixed_start,
                     const Worker::RouteTaker& taker) {
  LargeBoardStage stage(board, options, fixed_start);
  Worker worker(board, options, fixed_start, taker);
  const auto with_stage = [&](Result result) {
    stage.report(result);
    return result;
  };
  const auto keep_going = [&] {
    return !options.keep_going || options.keep_going(with_stage(worker.result()));
  };
  const auto job_of_stage = [&](Pacer& pacer) {
    if (!taker) return stage.minimise(pacer);
    stage.list(
        [&](const Route& route) {
          taker(route, Worker::Part::stage, worker.presolve().symmetries());
          pacer.pause();
        },
        pacer);
  };

  std::unique_ptr<Helpers> helpers;
  try {
    if (run_stage_in_turns(stage, job_of_stage, worker, options, keep_going)) {
      // The stage adds to the presolve, which helpers read. So there are none until it is over.
      if (options.threads > 1) helpers = std::make_unique<Helpers>(board, options, worker);
      worker.run([&] { return (!helpers || helpers->trade()) && keep_going(); });
    }
  } catch (const std::bad_alloc&) {
    worker.give_up_for_lack_of_memory();
  }
  return with_stage(helpers ? helpers->finish() : worker.result());
}

}  // namespace game
