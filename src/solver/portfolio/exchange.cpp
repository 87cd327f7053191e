#include "solver/portfolio/exchange.hpp"

#include <utility>

namespace game {

void Exchange::trade(int number, Worker& worker) {
  const std::lock_guard<std::mutex> lock(mutex_);
  Member& member = members_[number];
  const auto pass_on = [](const Incumbent& from, Incumbent& to, int& starts_passed) {
    if (from.rolls_to_beat() < to.rolls_to_beat()) to.offer(from.best_route());
    while (starts_passed < from.ruled_out_starts().size())
      to.rule_out(from.ruled_out_starts()[starts_passed++]);
  };
  pass_on(worker.incumbent(), incumbent_, member.starts_given);
  pass_on(incumbent_, worker.incumbent(), member.starts_taken);
  trade_tasks(member, worker);
}

// A worker keeps only the task that it is visiting, so the visits still go round all the tasks.
void Exchange::trade_tasks(Member& member, Worker& worker) {
  bool is_another_idle = false;
  bool is_another_busy = false;
  double share_elsewhere = 0;
  for (const Member& other : members_) {
    if (&other == &member) continue;
    (other.has_task ? is_another_busy : is_another_idle) = true;
    share_elsewhere += other.share_left;
  }

  std::vector<Task>& own = worker.waiting_tasks();
  if (is_another_idle && waiting_.empty() && own.empty()) worker.share_task();
  // As on one thread, a task that has had no visit yet goes before those that have had one.
  for (const Task& task : own)
    waiting_.insert(task.path.empty() ? waiting_.end() : waiting_.begin(), task);
  own.clear();
  if (!worker.has_task() && !waiting_.empty()) {
    own.push_back(waiting_.back());
    waiting_.pop_back();
  }

  member.has_task = worker.has_task();
  member.share_left = worker.share_left();
  for (const Task& task : waiting_) share_elsewhere += task.share_left();
  worker.hear_of_other_tasks(is_another_busy || !waiting_.empty(), share_elsewhere);
}

}  // namespace game
