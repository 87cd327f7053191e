#include "solver/portfolio/worker.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>

#include "puzzle/replay.hpp"

namespace game {

Worker::Worker(const Board& board, const Options& options, Cell fixed_start)
    : board_(board),
      options_(options),
      prunings_(options.engine == Engine::plain ? no_prunings() : options.prunings),
      share_{0, std::max(1, options.threads)},
      own_presolve_(std::make_unique<Presolve>(board, prunings_, fixed_start)),
      presolve_(*own_presolve_) {}

Worker::Worker(const Worker& first, int number)
    : board_(first.board_),
      options_(first.options_),
      prunings_(first.prunings_),
      share_{number, first.share_.workers},
      presolve_(first.presolve_) {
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
    // What was being built is dropped.
  }
}

void Worker::run_slice(Part part, Pacer& pacer) {
  // Slices grow with the work done, up to a few milliseconds' worth, so that a stop is prompt.
  constexpr std::int64_t longest_slice = 400000;
  const std::int64_t slice =
      std::max<std::int64_t>(1, std::min(longest_slice, options_.first_slice + work().total() / 8));
  const int rolls_to_beat = incumbent_.rolls_to_beat();
  last_part_ = part;
  if (part == Part::matching) {
    own_presolve_->advance(slice);
    if (presolve_.is_complete()) rule_out_starts_by_presolve();
  } else if (part == Part::roll_search) {
    if (!roll_search_) {
      roll_search_ = std::make_unique<StartQueue>(board_, prunings_, presolve_, incumbent_, share_);
    }
    exhausted_ = roll_search_->run(slice);
  } else {
    if (!has_room_for_order_search()) throw std::bad_alloc();
    if (!order_search_) {
      order_search_ =
          std::make_unique<OrderSearch>(board_, prunings_, presolve_, incumbent_, share_, pacer);
    }
    exhausted_ = order_search_->run(slice);
  }
  if (incumbent_.rolls_to_beat() < rolls_to_beat &&
      replay(board_, incumbent_.best_route()).verdict != Verdict::wins) {
    throw std::logic_error("the solver found a route that does not win");
  }
}

void Worker::rule_out_starts_by_presolve() {
  for (const Cell cell : board_.empty_cells()) {
    if (!presolve_.may_be_endpoint(cell)) incumbent_.rule_out(cell);
  }
}

Worker::Part Worker::next_part() const {
  const Work done = work();
  // The order search speaks of edges, so it needs two cells.
  if (options_.engine == Engine::order && cells_ > 1)
    return presolve_.is_complete() ? Part::order_search : Part::matching;
  if (done.roll_search < first_turn()) return Part::roll_search;
  if (!presolve_.is_complete()) return Part::matching;
  return is_roll_turn(done) ? Part::roll_search : Part::order_search;
}

bool Worker::is_roll_turn(const Work& work) const {
  if (options_.engine != Engine::both || cells_ < 2 || !has_room_for_order_search()) return true;
  // The head start is about what it costs to build the order search, and to fill its caches.
  const std::int64_t head_start = options_.first_slice * (30 + cells_ / 50);
  // After it the two share alike, and in a long run two to three: the order search wins on the
  // slowest boards, and the two still cost at most 2.5 times the roll search.
  const std::int64_t allowance = 12 * head_start;
  const std::int64_t share = std::min(work.order_search, allowance + work.order_search * 2 / 3);
  if (work.roll_search >= std::max(head_start, share)) return false;
  // Otherwise it gets only enough not to starve.
  return is_roll_search_hopeful() || work.roll_search < allowance + work.order_search / 64;
}

std::int64_t Worker::first_turn() const {
  return options_.first_slice + Matching::work_per_cell * std::int64_t{cells_};
}

bool Worker::is_roll_search_hopeful() const {
  constexpr int most_hopeful_depth = 44;
  return !roll_search_ || roll_search_->deepest() <= most_hopeful_depth;
}

bool Worker::has_room_for_order_search() const {
  return OrderModel::fits_in_memory(board_.height(), board_.width());
}

Presolve& Worker::reopen_presolve() {
  drop_order_search();
  return *own_presolve_;
}

void Worker::drop_order_search() {
  if (order_search_) order_search_->report(dropped_work_);
  order_search_.reset();
}

bool Worker::is_proved() const {
  return exhausted_ || presolve_.refutation().cause != Cause::none ||
         incumbent_.rolls_to_beat() <= presolve_.least_rolls();
}

bool Worker::is_over() const {
  return is_proved() || (options_.any_route && incumbent_.has_route());
}

Work Worker::work() const {
  Work work = dropped_work_;
  if (roll_search_) roll_search_->report(work);
  if (order_search_) order_search_->report(work);
  if (own_presolve_) work.matching = presolve_.work();
  return work;
}

Result Worker::result() const {
  Result result{Status::stopped, incumbent_.has_route(), incumbent_.best_route(),
                presolve_.refutation(), work()};
  if (roll_search_) result.searched = roll_search_->share_searched();
  if (order_search_) result.searched = std::max(result.searched, order_search_->share_searched());
  if (is_proved()) result.searched = 1;
  if (is_proved()) result.status = result.has_route ? Status::solved : Status::impossible;
  if (result.status == Status::impossible && result.refutation.cause == Cause::none) {
    result.refutation.cause = Cause::exhausted;
  }
  return result;
}

}  // namespace game
