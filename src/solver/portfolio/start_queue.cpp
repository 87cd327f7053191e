#include "solver/portfolio/start_queue.hpp"

#include <algorithm>

namespace game {

StartQueue::StartQueue(const Board& board, const Prunings& prunings, const Presolve& presolve,
                       Incumbent& incumbent, Share share)
    : shares_starts_(prunings.shared_starts),
      incumbent_(incumbent),
      search_(board, prunings, presolve, incumbent),
      starts_(presolve.fixed_start() == no_cell ? board.empty_cells()
                                                : std::vector<Cell>{presolve.fixed_start()}) {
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
    } else {
      if (search_.is_finished()) {
        search_.begin(start);
      } else {
        search_.try_next_roll();
      }
      if (!search_.is_finished()) continue;
      search_.rule_out_starts_alike();
    }
    if (shares_starts_) incumbent_.rule_out(start);
    ++starts_done_;
  }
  return true;
}

void StartQueue::report(Work& work) const {
  work.roll_search += search_.work();
  work.rolls_tried += search_.rolls_tried();
}

}  // namespace game
