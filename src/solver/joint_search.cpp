#include "solver/joint_search.hpp"

#include <algorithm>
#include <stdexcept>

#include "puzzle/replay.hpp"
#include "solver/lower_bound.hpp"
#include "solver/refute.hpp"

namespace game {

JointSearch::JointSearch(const Board& board, const Options& options, Seat seat)
    : board_(board),
      options_(options),
      seat_(seat),
      findings_(board),
      cells_(size_of(board.empty_cells())) {
  if (options.prunings.refutation) refutation_ = refute(board);
  exhausted_ = refutation_.cause != Cause::none;
  matched_ = !options.prunings.matching || cells_ < 2;
  if (options.prunings.square_bound && cells_ > 1) lower_bound_ = square_bound(board);
}

void JointSearch::run_slice() {
  // Slices grow with the work done, up to a few milliseconds' worth, so that a stop is prompt.
  constexpr std::int64_t longest_slice = 400000;
  const Work done = work();
  const std::int64_t slice =
      std::max<std::int64_t>(1, std::min(longest_slice, options_.first_slice + done.total() / 8));
  const int rolls_to_beat = findings_.rolls_to_beat();
  if (is_matching_turn(done)) {
    if (!matching_) matching_ = std::make_unique<Matching>(board_, findings_);
    matched_ = matching_->run(slice);
  } else if (is_roll_turn(done)) {
    if (!roll_search_) {
      roll_search_ = std::make_unique<RollSearch>(board_, options_.prunings, findings_, seat_);
    }
    exhausted_ = roll_search_->run(slice);
  } else {
    if (!order_search_) {
      order_search_ = std::make_unique<OrderSearch>(board_, options_.prunings, findings_, seat_);
    }
    exhausted_ = order_search_->run(slice);
  }
  if (findings_.rolls_to_beat() < rolls_to_beat &&
      replay(board_, findings_.best_route()).verdict != Verdict::wins) {
    throw std::logic_error("the solver found a route that does not win");
  }
}

bool JointSearch::is_matching_turn(const Work& work) const {
  // The roll search goes first, for as long as a matching takes: the easiest boards need no more.
  return !matched_ && (options_.engine == Engine::order ||
                       work.roll_search >= options_.first_slice + 3 * std::int64_t{cells_});
}

bool JointSearch::is_roll_turn(const Work& work) const {
  // The order search speaks of edges, so it needs two cells.
  if (options_.engine == Engine::roll || cells_ < 2) return true;
  if (options_.engine == Engine::order) return false;
  if (!roll_search_ || !matched_) return true;
  // The head start grows with the board, as the cost of building the order search does. After it,
  // the roll search gets a small share, or a large one while it looks likely to finish first.
  const std::int64_t head_start = options_.first_slice * (1 + cells_ / 50);
  return work.roll_search < head_start + work.order_search / 64 ||
         roll_search_->likely_work() < 100 * head_start + work.order_search / 16;
}

Work JointSearch::work() const {
  Work work;
  if (roll_search_) roll_search_->report(work);
  if (order_search_) order_search_->report(work);
  if (matching_) work.matching = matching_->work();
  return work;
}

Result JointSearch::result() const {
  Result result{Status::stopped, findings_.has_route(), findings_.best_route(), refutation_,
                work()};
  if (is_proved()) result.status = result.has_route ? Status::solved : Status::impossible;
  if (result.status == Status::impossible && refutation_.cause == Cause::none) {
    result.refutation.cause = Cause::exhausted;
  }
  return result;
}

}  // namespace game
