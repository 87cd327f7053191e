#include "solver/portfolio/stage_turns.hpp"

namespace game {
namespace {

// The stage settles a level for about a hundred units of work a cell. The order search costs more
// than that on any board, so it waits until the stage has had twice as much.
constexpr std::int64_t head_start_per_cell = 200;
// A level is hopeless for the roll search, and should not pay much for it.
constexpr int hopeless_share = 32;

class Turns {
 public:
  Turns(const LargeBoardStage& stage, Worker& worker, const Options& options)
      : stage_(stage), worker_(worker), options_(options) {}

  // Gives one slice to a part that has fallen behind the stage. False if there is none.
  bool catch_up(Pacer& pacer) {
    if (stage_.is_listing()) return false;
    const Work done = worker_.work();
    if (options_.engine == Engine::both && done.roll_search < due_to_roll_search()) {
      worker_.run_slice(Worker::Part::roll_search, pacer);
    } else if (worker_.has_room_for_order_search() &&
               done.matching + done.order_search < due_to_order_search()) {
      worker_.run_slice(
          worker_.presolve().is_complete() ? Worker::Part::order_search : Worker::Part::matching,
          pacer);
    } else {
      return false;
    }
    return true;
  }

 private:
  std::int64_t due_to_roll_search() const {
    // An empty board needs no more than this head start.
    return options_.first_slice + 3 * std::int64_t{stage_.cells()} +
           stage_.work() / (worker_.is_roll_search_hopeful() ? 1 : hopeless_share);
  }
  std::int64_t due_to_order_search() const {
    return stage_.work() - options_.first_slice * head_start_per_cell / 1000 * stage_.cells();
  }

  const LargeBoardStage& stage_;
  Worker& worker_;
  const Options& options_;
};

}  // namespace

bool run_stage_in_turns(LargeBoardStage& stage, const std::function<void(Pacer&)>& task,
                        Worker& worker, const Options& options,
                        const std::function<bool()>& keep_going) {
  if (!stage.applies() || worker.is_over()) return true;
  bool was_stopped = false;
  Pacer within_a_turn([&] {
    was_stopped = !keep_going();
    if (was_stopped || worker.is_over()) throw Stop();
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
    task(within_the_stage);
    if (stage.has_news())
      stage.hand_over(worker.reopen_presolve(), worker.incumbent(), within_a_turn);
  } catch (const Stop&) {
    // The stage is dropped.
  }
  return !was_stopped;
}

}  // namespace game
