#include "solver/portfolio/runner.hpp"

#include <chrono>
#include <new>
#include <thread>
#include <utility>

namespace game {

Runner::Runner(Shared& shared, std::function<bool()> keep_going)
    : keep_going_(std::move(keep_going)),
      roll_search_(shared.board, shared.prunings, shared.presolve, shared.starts, shared.collector),
      order_search_(shared.board, shared.prunings, shared.presolve, shared.starts, shared.tasks,
                    shared.collector, pacer_),
      worker_(shared.board, shared.options.schedule, shared.presolve, shared.collector) {
  const bool has_rolls = shared.calls_for(Part::roll_search);
  const bool has_order = shared.calls_for(Part::order_search) &&
                         Propagator::fits_in_memory(shared.board.height(), shared.board.width());
  if (has_rolls) worker_.add(Part::roll_search, roll_search_);
  if (has_order) worker_.add(Part::order_search, order_search_);
  has_a_search_ = has_rolls || has_order;
}

void Runner::run() {
  try {
    while (!worker_.is_over()) take_turn(worker_.next_part());
  } catch (const Stop&) {
    // The worker's result says whether the answer was proved before the stop.
  } catch (const std::bad_alloc&) {
    // This frees enough memory to report the best route.
    order_search_.drop();
    is_out_of_memory_ = true;
  }
}

void Runner::take_turn(Part part) {
  if (part == Part::none) {
    wait_for_work();
  } else {
    worker_.run_slice(part);
  }
  stop_if_over();
}

void Runner::stop_if_over() const {
  if (worker_.is_over() || !keep_going_()) throw Stop();
}

// Another thread may yet divide a task, or finish the last. But with no search, the one method that
// was asked for has not fitted in memory, and no work will ever come.
void Runner::wait_for_work() const {
  if (!has_a_search_) throw std::bad_alloc();
  constexpr std::chrono::microseconds nap(100);
  std::this_thread::sleep_for(nap);
}

}  // namespace game
