#pragma once

#include <atomic>
#include <mutex>

#include "solver/collector.hpp"
#include "solver/order/task_queue.hpp"
#include "solver/portfolio/engine_parts.hpp"
#include "solver/presolve/presolve.hpp"
#include "solver/starts.hpp"

namespace game {

// Lets several threads use one collector.
class SharedCollector final : public Collector {
 public:
  SharedCollector(const Board& board, Collector& inner) : Collector(board), inner_(inner) {}

  // The roll search asks this after every roll, so it is kept where no lock is needed.
  int rolls_to_beat() const override { return rolls_to_beat_; }
  Route best_route() const override {
    const std::lock_guard<std::mutex> lock(mutex_);
    return inner_.best_route();
  }
  bool has_enough() const override {
    const std::lock_guard<std::mutex> lock(mutex_);
    return inner_.has_enough();
  }
  bool listens_to(Part finder) const override {
    const std::lock_guard<std::mutex> lock(mutex_);
    return inner_.listens_to(finder);
  }

 private:
  void take(const Route& route, Part finder) override {
    const std::lock_guard<std::mutex> lock(mutex_);
    inner_.take(route, finder);
    rolls_to_beat_ = inner_.rolls_to_beat();
  }

  Collector& inner_;
  mutable std::mutex mutex_;
  std::atomic<int> rolls_to_beat_{inner_.rolls_to_beat()};
};

// Lets several threads take starts, so that no two of them search from the same one.
class SharedStarts final : public Starts {
 public:
  using Starts::Starts;

  Cell take_next() override {
    const std::lock_guard<std::mutex> lock(mutex_);
    return Starts::take_next();
  }
  void rule_out(Cell start) override {
    const std::lock_guard<std::mutex> lock(mutex_);
    Starts::rule_out(start);
  }
  bool is_ruled_out(Cell start) const override {
    const std::lock_guard<std::mutex> lock(mutex_);
    return Starts::is_ruled_out(start);
  }
  int count_ruled_out() const override {
    const std::lock_guard<std::mutex> lock(mutex_);
    return Starts::count_ruled_out();
  }

 private:
  mutable std::mutex mutex_;
};

// What all the threads of one board have in common. A search offers its routes before it marks a
// start or a task as finished, so a thread that sees the last one finished also sees the best
// route.
struct Shared {
  Shared(const Board& of_board, const Options& of_options, Goal of_goal, Presolve& of_presolve,
         Collector& inner)
      : board(of_board),
        options(of_options),
        goal(of_goal),
        presolve(of_presolve),
        collector(board, inner) {}

  bool calls_for(Part part) const { return is_called_for(part, options, goal, board); }

  const Board& board;
  const Options& options;
  Goal goal;
  const Prunings prunings = options.prunings_in_force();
  // This has no lock, so it must not change once a second thread has started.
  Presolve& presolve;
  SharedCollector collector;
  SharedStarts starts{board};
  TaskQueue tasks{board};
};

}  // namespace game
