#include "solver/portfolio/start_queue.hpp"

#include <algorithm>

namespace game {

StartQueue::StartQueue(const Board& board, const Prunings& prunings, const Presolve& presolve,
                       Incumbent& incumbent, Share share)
    : shares_starts_(prunings.shared_starts),
      incumbent_(incumbent),
      search_(board, prunings, presolve, incumbent),
      starts_(board.empty_cells()) {
  const int first = size_of(starts_) / share.workers * share.number;
  std::rotate(starts_.begin(), starts_.begin() + first, starts_.end());
}

bool StartQueue::run(std::int64_t budget) {
  const std::int64_t pause_at = search_.work() + budget;
  const int rolls_to_beat = incumbent_.rolls_to_beat();
  while (starts_done_ < starts_.size()) {
    if (search_.work() >= pause_at || incumbent_.rolls_to_beat() < rolls_to_beat) return false;
    const Cell start = starts_[starts_done_];
    if (incumbent_.is_ruled_out(start)) {
      search_.abandon();
    } else if (search_.is_finished()) {
      ++starts_tried_;
      work_before_start_ = search_.work();
      search_.begin(start);
    } else {
      search_.try_next_roll();
    }
    if (!search_.is_finished()) continue;
    if (shares_starts_) incumbent_.rule_out(start);
    ++starts_done_;
  }
  return true;
}

std::int64_t StartQueue::likely_work() const {
  const int starts_left = size_of(starts_) - incumbent_.ruled_out_starts().size();
  const std::int64_t average = search_.work() / std::max(1, starts_tried_);
  // A start that drags on is a sign that those still to come are worse than the average.
  const std::int64_t dragging = (search_.work() - work_before_start_) / 2;
  return search_.work() + starts_left * std::max(average, dragging);
}

void StartQueue::report(Work& work) const {
  work.roll_search += search_.work();
  work.rolls_tried += search_.rolls_tried();
}

}  // namespace game
