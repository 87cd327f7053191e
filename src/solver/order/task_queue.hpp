#pragma once

#include <array>
#include <mutex>
#include <vector>

#include "puzzle/box.hpp"

namespace game {

// A part of the order search: the routes whose start and end lie in two given regions.
struct Task {
  // A region is the cells of a box that have one colour, or either.
  struct Region {
    Box box;
    int colour;
  };
  enum : int { either_colour = 2 };

  // The region of the start, and that of the end.
  std::array<Region, 2> regions;
  // The share of all the pairs of regions that this pair makes up.
  double share;
};

// The tasks of one board, which the order searches of all threads take up one at a time. A task
// that has been taken must be either finished or divided.
class TaskQueue {
 public:
  // At first the whole board is the one task.
  explicit TaskQueue(const Board& board);

  bool has_waiting_task() const;
  // False if no task is waiting.
  bool take(Task& task);
  void divide(const std::array<Task, 2>& halves);
  void finish(const Task& task);

  bool is_finished() const;
  double share_finished() const;

 private:
  mutable std::mutex mutex_;
  // Tasks are taken from the back.
  std::vector<Task> waiting_;
  int unfinished_ = 1;
  double share_finished_ = 0;
};

}  // namespace game
