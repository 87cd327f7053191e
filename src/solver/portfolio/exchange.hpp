#pragma once

#include <mutex>
#include <vector>

#include "solver/portfolio/worker.hpp"

namespace game {

// The place where the workers of one board, each on its own thread, pass on their routes, their
// finished starts and their tasks.
//
// A start or a task is finished only in the sense that none of its routes beats its worker's best.
// Each trade therefore passes on the worker's best route too, and no worker can end without it.
class Exchange {
 public:
  Exchange(const Board& board, int workers) : incumbent_(board), members_(workers) {}

  // Takes the news of the worker with this number, and gives it the news of the others. Worker 0
  // begins with all the tasks, so it must trade first.
  void trade(int number, Worker& worker);

 private:
  struct Member {
    int starts_given = 0;
    int starts_taken = 0;
    bool has_task = false;
    double share_left = 0;
  };

  void trade_tasks(Member& member, Worker& worker);

  std::mutex mutex_;
  Incumbent incumbent_;
  Table<int, Member> members_;
  // Tasks are taken from the back.
  std::vector<Task> waiting_;
};

}  // namespace game
