#include "solver/order/task_queue.hpp"

namespace game {

TaskQueue::TaskQueue(const Board& board) {
  const Task::Region everywhere{Box::whole(board), Task::either_colour};
  waiting_.push_back({{{everywhere, everywhere}}, 1});
}

bool TaskQueue::has_waiting_task() const {
  const std::lock_guard<std::mutex> lock(mutex_);
  return !waiting_.empty();
}

bool TaskQueue::take(Task& task) {
  const std::lock_guard<std::mutex> lock(mutex_);
  if (waiting_.empty()) return false;
  task = waiting_.back();
  waiting_.pop_back();
  return true;
}

void TaskQueue::divide(const std::array<Task, 2>& halves) {
  const std::lock_guard<std::mutex> lock(mutex_);
  waiting_.insert(waiting_.end(), halves.begin(), halves.end());
  ++unfinished_;
}

void TaskQueue::finish(const Task& task) {
  const std::lock_guard<std::mutex> lock(mutex_);
  --unfinished_;
  share_finished_ += task.share;
}

bool TaskQueue::is_finished() const {
  const std::lock_guard<std::mutex> lock(mutex_);
  return unfinished_ == 0;
}

double TaskQueue::share_finished() const {
  const std::lock_guard<std::mutex> lock(mutex_);
  return share_finished_;
}

}  // namespace game
