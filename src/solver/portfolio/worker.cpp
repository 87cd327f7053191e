#include "solver/portfolio/worker.hpp"

#include <algorithm>

namespace game {

void Worker::run_slice(Part part) {
  const std::int64_t slice = schedule_.next_slice(progress().work);
  if (part != Part::matching) return searches_[static_cast<std::size_t>(part)]->run(slice);
  presolve_.advance(slice);
  work_of_matching_ = presolve_.work();
}

Progress Worker::progress() const {
  Progress progress;
  progress.work.matching = work_of_matching_;
  for (const Search* search : searches_) {
    if (search != nullptr) search->report(progress);
  }
  return progress;
}

Standing Worker::standing() const {
  Standing standing{
      progress(), {}, empty_cells_, board_.grid_size(), presolve_.count_possible_endpoints()};
  for (std::size_t part = 0; part < searches_.size(); ++part) {
    standing.can_run[part] = searches_[part] != nullptr && searches_[part]->can_run() &&
                             collector_.listens_to(static_cast<Part>(part));
  }
  standing.can_run[index_of(Part::matching)] = !presolve_.is_complete();
  return standing;
}

bool Worker::is_proved() const {
  return presolve_.refutation().cause != Cause::none ||
         collector_.rolls_to_beat() <= presolve_.least_rolls() ||
         std::any_of(searches_.begin(), searches_.end(), [](const Search* search) {
           return search != nullptr && search->is_finished();
         });
}

Result Worker::result() const {
  // Another thread may be about to finish, so the route is read only after this.
  const bool has_proof = is_proved();
  const Progress so_far = progress();
  Result result;
  result.route = collector_.best_route();
  result.has_route = result.route.has_start();
  result.refutation = presolve_.refutation();
  result.work = so_far.work;
  result.searched = has_proof ? 1 : so_far.searched;
  if (so_far.settled_cells > 0)
    result.settled = static_cast<double>(so_far.settled_cells) / (board_.height() * board_.width());
  if (!has_proof) return result;
  result.status = result.has_route ? Status::solved : Status::impossible;
  if (!result.has_route && result.refutation.cause == Cause::none)
    result.refutation.cause = Cause::exhausted;
  return result;
}

}  // namespace game
