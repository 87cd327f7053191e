#include "solver/portfolio/stage_turns.hpp"

namespace game {
namespace {

// The stage settles a level for under a hundred units of work a cell, which no search can match. So
// only its work beyond this much for each settled cell earns the order search its turns.
constexpr std::int64_t work_of_a_settled_cell = 150;
// A level should pay little for the parts that seldom win on it.
constexpr int least_share = 32;
// Until the stage has had so many first slices, the roll search keeps up however hopeless it is.
constexpr int slices_of_hope = 200;
// As long as it waits for the roll search on a small board.
constexpr int slices_before_order_search = 30;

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
    if (worker_.is_roll_search_hopeful()) return worker_.first_turn() + work;
    return worker_.first_turn() +
           std::max(std::min(work, slices_of_hope * options_.first_slice), work / least_share);
  }
  std::int64_t due_to_matching() const {
    const std::int64_t first =
        worker_.first_turn() + slices_before_order_search * options_.first_slice;
    return (options_.engine == Engine::both ? first : 0) + due_to_order_search();
  }
  std::int64_t due_to_order_search() const {
    const std::int64_t earned = stage_.work() - work_of_a_settled_cell * stage_.settled_cells();
    // It is built in one go, so it waits until it has earned that.
    const std::int64_t least = std::max(OrderSearch::work_to_build(stage_.board()),
                                        slices_before_order_search * options_.first_slice);
    return worker_.has_room_for_order_search() && earned >= least ? earned : 0;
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
