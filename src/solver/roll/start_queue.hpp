#pragma once

#include <memory>

#include "solver/roll/roll_search.hpp"

namespace game {

// Takes the roll search through the empty cells, one start after another. Each start that it
// finishes is ruled out.
class StartQueue final : public Search {
 public:
  StartQueue(const Board& board, const Prunings& prunings, const Presolve& presolve, Starts& starts,
             Collector& collector)
      : board_(board),
        prunings_(prunings),
        presolve_(presolve),
        starts_(starts),
        collector_(collector) {}

  bool can_run() const override { return has_starts_left_; }
  void run(std::int64_t budget) override;
  bool is_finished() const override { return starts_.count_ruled_out() == cells_; }
  void report(Progress& progress) const override;

 private:
  const Board& board_;
  const Prunings& prunings_;
  const Presolve& presolve_;
  Starts& starts_;
  Collector& collector_;
  int cells_ = board_.count_empty_cells();
  std::unique_ptr<RollSearch> search_;
  Cell start_ = no_cell;
  bool has_begun_ = false;
  bool has_starts_left_ = true;
};

}  // namespace game
