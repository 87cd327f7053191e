#include "solver/portfolio/worker.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "puzzle/replay.hpp"

namespace game {

Worker::Worker(const Board& board, const Options& options, Cell fixed_start, RouteTaker taker)
    : board_(board),
      options_(options),
      taker_(std::move(taker)),
      own_presolve_(std::make_unique<Presolve>(board, prunings_, fixed_start)),
      presolve_(*own_presolve_),
      waiting_(1, Task::whole(board)) {}

Worker::Worker(Worker* first)
    : board_(first->board_),
      options_(first->options_),
      taker_(first->taker_),
      presolve_(first->presolve_),
      starts_taken_(first->starts_taken_),
      has_tasks_elsewhere_(true) {
  assert(presolve_.is_complete());
}

void Worker::run(const std::function<bool()>& keep_going) {
  Pacer pacer([&] {
    if (!keep_going()) throw Stop();
  });
  try {
    while (!is_over()) {
      run_slice(next_part(), pacer);
      if (!is_over() && !keep_going()) return;
    }
  } catch (const Stop&) {
    // The stop came while the order search was being built, so there is nothing to keep.
  }
}

void Worker::run_slice(Part part, Pacer& pacer) {
  // Slices grow with the work done, up to a few milliseconds' worth, so that a stop is prompt.
  constexpr std::int64_t longest_slice = 200000;
  const std::int64_t slice =
      std::min(longest_slice, options_.schedule.first_slice + work().total() / 8);
  const int rolls_to_beat = incumbent_.rolls_to_beat();
  if (part == Part::matching) {
    own_presolve_->advance(slice);
  } else if (part == Part::roll_search) {
    if (!roll_search_)
      roll_search_ =
          std::make_unique<StartQueue>(board_, prunings_, presolve_, incumbent_, starts_taken_);
    roll_search_->run(slice);
  } else if (part == Part::order_search) {
    if (!has_room_for_order_search()) return give_up_for_lack_of_memory();
    if (!order_search_)
      order_search_ =
          std::make_unique<OrderSearch>(board_, prunings_, presolve_, incumbent_, pacer);
    order_search_->run(waiting_, slice);
  }
  if (incumbent_.rolls_to_beat() == rolls_to_beat) return;
  if (replay(board_, incumbent_.best_route()).verdict != Verdict::wins)
    throw std::logic_error("the solver found a route that does not win");
  if (taker_) winner_ = taker_(incumbent_.take_route(), part, presolve_.symmetries());
}

// A worker that has partners may have nothing to do for the moment.
Worker::Part Worker::next_part() const {
  const Work done = work();
  const Engine engine = options_.engine;
  // The order search speaks of edges, so it needs two cells.
  const bool wants_order =
      cells_ > 1 && winner_ != Part::roll_search &&
      (engine == Engine::order || (engine == Engine::both && has_room_for_order_search()));
  const bool wants_rolls =
      !wants_order || (engine == Engine::both && winner_ != Part::order_search);
  const bool can_roll = wants_rolls && (!roll_search_ || roll_search_->has_starts_left());
  if (can_roll && done.roll_search < first_turn()) return Part::roll_search;
  if (!presolve_.is_complete()) return Part::matching;
  if (wants_order && has_task() && !(can_roll && is_roll_turn(done))) return Part::order_search;
  return can_roll ? Part::roll_search : Part::none;
}

// After the head start, the two searches share the work equally. In a long run the order search
// gets more, as it wins on the slowest boards. A hopeless roll search gets only enough not to
// starve.
bool Worker::is_roll_turn(const Work& work) const {
  const std::int64_t head_start = options_.schedule.head_start * (1500 + cells_) / 1500;
  const std::int64_t allowance = 12 * head_start;
  // The order search is built in one go, so with a handicap it has to earn that work beforehand.
  const int handicap = handicap_of_order_search();
  const std::int64_t order =
      work.order_search * handicap + OrderSearch::work_to_build(board_) * (handicap - 1);
  const std::int64_t share = std::min(order, allowance + order * 2 / 3);
  if (work.roll_search >= std::max(head_start, share)) return false;
  return is_roll_search_hopeful() || work.roll_search < allowance + work.order_search / 64;
}

int Worker::handicap_of_order_search() const {
  return std::min(32, 1 + presolve_.count_possible_endpoints() / 4000);
}

std::int64_t Worker::first_turn() const {
  return options_.schedule.first_slice + Matching::work_per_cell * std::int64_t{cells_};
}

bool Worker::is_roll_search_hopeful() const {
  constexpr int most_hopeful_depth = 44;
  return !roll_search_ || roll_search_->search().deepest() <= most_hopeful_depth;
}

Presolve& Worker::reopen_presolve() {
  drop_order_search();
  return *own_presolve_;
}

void Worker::give_up_for_lack_of_memory() {
  drop_order_search();
  is_out_of_memory_ = true;
}

void Worker::drop_order_search() {
  dropped_work_.order_search = work().order_search;
  dropped_work_.conflicts = work().conflicts;
  order_search_.reset();
  waiting_.assign(1, Task::whole(board_));
}

void Worker::share_task() {
  if (order_search_) order_search_->share_task(waiting_);
}

double Worker::share_left() const {
  double share = order_search_ ? order_search_->share_left() : 0;
  for (const Task& task : waiting_) share += task.share_left();
  return share;
}

bool Worker::is_proved() const {
  return presolve_.refutation().cause != Cause::none ||
         incumbent_.rolls_to_beat() <= presolve_.least_rolls() ||
         incumbent_.ruled_out_starts().size() == cells_ || !(has_task() || has_tasks_elsewhere_);
}

bool Worker::is_over() const {
  return is_proved() || is_out_of_memory_ || (options_.any_route && incumbent_.has_route());
}

Work Worker::work() const {
  Work work = dropped_work_;
  if (own_presolve_) work.matching = presolve_.work();
  if (roll_search_) {
    work.roll_search = roll_search_->search().work();
    work.rolls_tried = roll_search_->search().rolls_tried();
  }
  if (order_search_) {
    work.order_search += order_search_->work();
    work.conflicts += order_search_->conflicts();
  }
  return work;
}

Result Worker::result() const {
  Result result{Status::stopped, incumbent_.has_route(), incumbent_.best_route(),
                presolve_.refutation(), work()};
  if (!is_proved()) {
    const double by_starts = static_cast<double>(incumbent_.ruled_out_starts().size()) / cells_;
    result.searched = std::max(by_starts, 1 - share_left() - share_elsewhere_);
    result.out_of_memory = is_out_of_memory_;
    return result;
  }
  result.searched = 1;
  result.status = result.has_route ? Status::solved : Status::impossible;
  if (!result.has_route && result.refutation.cause == Cause::none)
    result.refutation.cause = Cause::exhausted;
  return result;
}

}  // namespace game
