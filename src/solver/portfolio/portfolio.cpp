#include "solver/portfolio/portfolio.hpp"

#include "solver/portfolio/helpers.hpp"
#include "solver/portfolio/stage_turns.hpp"
#include "solver/sweep/sweep_search.hpp"

namespace game {
namespace {

// The caller's thread. It has the parts that run on one thread only, starts the helpers, and
// reports to the caller.
class Portfolio {
 public:
  Portfolio(const Remainder& rest, Shared& shared) : rest_(rest), shared_(shared) {
    worker_.add(Part::stage, stage_);
    if (shared.calls_for(Part::sweep)) worker_.add(Part::sweep, sweep_);
  }

  Result run() {
    runner_.run();
    const Result of_helpers = helpers_.finish();
    Result result = rest_.with_opening(worker_.result());
    result.work += of_helpers.work;
    result.out_of_memory = result.status == Status::stopped &&
                           (runner_.is_out_of_memory() || of_helpers.out_of_memory);
    return result;
  }

 private:
  bool keep_going() {
    if (runner_.has_a_search() && shared_.presolve.is_complete() &&
        !stage_.has_threads_of_its_own())
      helpers_.start_if_due(worker_.progress().work);
    const auto& caller_says_go_on = shared_.options.keep_going;
    return !helpers_.is_over() &&
           (!caller_says_go_on || caller_says_go_on(rest_.with_opening(worker_.result())));
  }

  const Remainder& rest_;
  Shared& shared_;
  Runner runner_{shared_, [this] { return keep_going(); }};
  Worker& worker_ = runner_.worker();
  StageTurns stage_{shared_, runner_};
  SweepSearch sweep_{shared_.board, shared_.prunings, shared_.presolve, shared_.collector,
                     shared_.options.most_bytes_of_the_sweep};
  Helpers helpers_{shared_};
};

}  // namespace

Result run_portfolio(const Remainder& rest, const Options& options, Presolve& presolve,
                     Collector& collector, Goal goal) {
  Shared shared(rest.board(), options, goal, presolve, collector);
  return Portfolio(rest, shared).run();
}

}  // namespace game
