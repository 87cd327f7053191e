#include "solver/portfolio/stage_turns.hpp"

namespace game {
namespace {

// The stage settles a level of the game for well under this much work for each cell, which no
// search can match. So the order search is given turns only for what the stage spends beyond that.
constexpr std::int64_t work_of_a_settled_cell = 150;
// A hopeless roll search gets the stage's work divided by this.
constexpr int least_share = 64;
// For this many head starts, the roll search keeps up with the stage however hopeless it is.
constexpr int head_starts_of_hope = 7;

class Turns {
 public:
  Turns(const LargeBoardStage& stage, Worker& worker, const Options& options)
      : stage_(stage), worker_(worker), options_(options) {}

  // Gives one slice to a part that has fallen behind the stage. False if there is none.
  bool catch_up(Pacer& pacer) {
    if (stage_.is_listing()) return false;
    const Work done = worker_.work();
    const bool is_matching = !worker_.presolve().is_complete();
    if (options_.engine == Engine::both && done.roll_search < due_to_roll_search()) {
      worker_.run_slice(Worker::Part::roll_search, pacer);
    } else if (is_matching && done.matching < due_to_matching()) {
      worker_.run_slice(Worker::Part::matching, pacer);
    } else if (!is_matching && done.matching + done.order_search < due_to_order_search()) {
      worker_.run_slice(Worker::Part::order_search, pacer);
    } else {
      return false;
    }
    return true;
  }

 private:
  std::int64_t due_to_roll_search() const {
    const std::int64_t work = stage_.work();
    // Where the roll search is hopeful the board is mostly open ground, which probing seldom
    // settles.
    if (worker_.is_roll_search_hopeful()) return worker_.first_turn() + 3 * work;
    return worker_.first_turn() +
           std::max(std::min(work, head_starts_of_hope * options_.schedule.head_start),
                    work / least_share);
  }
  std::int64_t due_to_matching() const {
    const std::int64_t first = worker_.first_turn() + options_.schedule.head_start;
    return (options_.engine == Engine::both ? first : 0) + due_to_order_search();
  }
  std::int64_t due_to_order_search() const {
    const std::int64_t earned = (stage_.work() - work_of_a_settled_cell * stage_.settled_cells()) /
                                worker_.handicap_of_order_search();
    // The order search is built in one go, so it waits until it is due that much work.
    const std::int64_t least =
        std::max(OrderSearch::work_to_build(stage_.board()), options_.schedule.head_start);
    return worker_.has_room_for_order_search() && earned >= least ? earned : 0;
  }

  const LargeBoardStage& stage_;
  Worker& worker_;
  const Options& options_;
};

}  // namespace

bool run_stage_in_turns(LargeBoardStage& stage, const std::function<void(Pacer&)>& job,
                        Worker& worker, const Options& options,
                        const std::function<bool()>& keep_going) {
  if (!stage.applies() || worker.is_over()) return true;
  bool was_stopped = false;
  Pacer within_a_turn([&] {
    was_stopped = !keep_going();
    // A search that has won the race of a count must not be started again, so the stage ends.
    if (was_stopped || worker.is_over() || worker.winner() != Worker::Part::none) throw Stop();
  });
  Turns turns(stage, worker, options);
  const auto take_turns = [&] {
    while (turns.catch_up(within_a_turn)) within_a_turn.pause();
  };
  Pacer within_the_stage([&] {
    within_a_turn.pause();
    take_turns();
  });
  try {
    take_turns();
    job(within_the_stage);
    if (stage.has_both_windows())
      stage.hand_over(worker.reopen_presolve(), worker.incumbent(), within_a_turn);
  } catch (const Stop&) {
    // The stage ends unfinished, and hands nothing over.
  }
  return !was_stopped;
}

}  // namespace game
