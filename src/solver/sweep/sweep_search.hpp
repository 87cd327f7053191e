#pragma once

#include <memory>

#include "solver/collector.hpp"
#include "solver/presolve/presolve.hpp"
#include "solver/sweep/sweep.hpp"

namespace game {

// Lets the sweep take turns with the searches. It chooses which way round to sweep the board, and
// gives up if the sweep needs more than its budget of memory. The sweep finds only one shortest
// route, so it is of no use in a count.
class SweepSearch final : public Search {
 public:
  SweepSearch(const Board& board, const Prunings& prunings, const Presolve& presolve,
              Collector& collector, std::int64_t most_bytes);

  bool can_run() const override { return !has_given_up_ && presolve_.is_complete(); }
  void run(std::int64_t budget) override;
  bool is_finished() const override { return is_finished_; }
  void report(Progress& progress) const override;

 private:
  void build();
  void offer_route();
  Position as_swept(Position place) const {
    return is_transposed_ ? Position{place.column, place.row} : place;
  }

  const Board& board_;
  const Prunings& prunings_;
  const Presolve& presolve_;
  Collector& collector_;
  std::int64_t most_bytes_;
  bool has_given_up_;
  bool is_finished_ = false;
  // The sweep may work on a copy of the board whose rows and columns are swapped.
  bool is_transposed_ = false;
  std::unique_ptr<Sweep> sweep_;
  std::int64_t work_ = 0;
};

}  // namespace game
