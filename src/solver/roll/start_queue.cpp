#include "solver/roll/start_queue.hpp"

namespace game {

void StartQueue::run(std::int64_t budget) {
  const std::int64_t pause_at = search_.work() + budget;
  const int rolls_to_beat = incumbent_.rolls_to_beat();
  while (search_.work() < pause_at && incumbent_.rolls_to_beat() == rolls_to_beat) {
    if (start_ == no_cell) {
      const int next = has_starts_left() ? starts_taken_++ : size_of(starts_);
      if (next >= size_of(starts_)) return;
      start_ = starts_[static_cast<std::size_t>(next)];
      has_begun_ = false;
    }
    if (incumbent_.is_ruled_out(start_) || !presolve_.must_try_start(start_)) {
      search_.abandon();
    } else if (!has_begun_) {
      has_begun_ = true;
      search_.begin(start_);
      continue;
    } else if (search_.is_finished()) {
      search_.rule_out_starts_alike();
    } else {
      do search_.try_next_roll();
      while (!search_.is_finished() && search_.work() < pause_at &&
             incumbent_.rolls_to_beat() == rolls_to_beat);
      continue;
    }
    incumbent_.rule_out(start_);
    start_ = no_cell;
  }
}

}  // namespace game
