#pragma once

#include <array>

#include "solver/collector.hpp"
#include "solver/portfolio/schedule.hpp"
#include "solver/presolve/presolve.hpp"

namespace game {

// Gives turns to the searches of one thread, and to the presolve's matching, as the schedule says:
//
//     Worker worker(board, schedule, presolve, incumbent);
//     worker.add(Part::roll_search, roll_search);
//     while (!worker.is_over()) worker.run_slice(worker.next_part());
class Worker {
 public:
  Worker(const Board& board, const Schedule& schedule, Presolve& presolve,
         const Collector& collector)
      : board_(board), schedule_(schedule), presolve_(presolve), collector_(collector) {}

  // The search must offer its routes to the worker's collector, and must outlive the worker.
  void add(Part part, Search& search) { searches_[static_cast<std::size_t>(part)] = &search; }

  // Gives Part::none if no part can run, as when other threads have taken all the work.
  Part next_part() const { return schedule_.next_part(standing()); }
  bool has_turns_left(Part part) const { return Schedule::has_turns_left(part, standing()); }
  void run_slice(Part part);

  bool is_over() const { return is_proved() || collector_.has_enough(); }
  Progress progress() const;
  Result result() const;

 private:
  Standing standing() const;
  bool is_proved() const;

  const Board& board_;
  Schedule schedule_;
  Presolve& presolve_;
  const Collector& collector_;
  int empty_cells_ = board_.count_empty_cells();
  std::array<Search*, count_of_parts> searches_{};
  std::int64_t work_of_matching_ = 0;
};

}  // namespace game
