#include "solver/roll/start_queue.hpp"

#include <algorithm>

namespace game {

void StartQueue::run(std::int64_t budget) {
  if (!search_) search_ = std::make_unique<RollSearch>(board_, prunings_, presolve_, collector_);
  RollSearch& search = *search_;
  const std::int64_t pause_at = search.work() + budget;
  const std::int64_t wins = search.wins();
  const auto may_go_on = [&] { return search.work() < pause_at && search.wins() == wins; };
  while (may_go_on()) {
    if (start_ == no_cell) {
      start_ = starts_.take_next();
      has_starts_left_ = start_ != no_cell;
      if (!has_starts_left_) return;
      has_begun_ = false;
    }
    if (!presolve_.must_try_start(start_) || starts_.is_ruled_out(start_)) {
      search.abandon();
    } else if (!has_begun_) {
      has_begun_ = true;
      search.begin(start_);
      continue;
    } else if (search.is_finished()) {
      search.rule_out_starts_alike(starts_);
    } else {
      do search.try_next_roll();
      while (!search.is_finished() && may_go_on());
      continue;
    }
    starts_.rule_out(start_);
    start_ = no_cell;
  }
}

void StartQueue::report(Progress& progress) const {
  // Each choice on the search's stack can double its work. Once it has had more than this many at
  // one time, it will finish soon or never, and is no longer hopeful.
  constexpr int most_hopeful_depth = 44;
  progress.is_roll_search_hopeful = !search_ || search_->deepest() <= most_hopeful_depth;
  if (!search_) return;
  progress.work.roll_search = search_->work();
  progress.work.rolls_tried = search_->rolls_tried();
  const double share = static_cast<double>(starts_.count_ruled_out()) / std::max(1, cells_);
  progress.searched = std::max(progress.searched, share);
}

}  // namespace game
