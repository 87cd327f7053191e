#pragma once

#include "solver/large/stage.hpp"
#include "solver/portfolio/runner.hpp"

namespace game {

// Lets the stage take turns like a search. The stage cannot return in the middle of its job, so its
// first slice lasts to the end of that job. The other parts have their turns inside its pauses (see
// base/pacer.hpp), whenever the schedule names one of them.
class StageTurns final : public Search {
 public:
  // Throws std::invalid_argument if the options ask for sectors of no size.
  StageTurns(Shared& shared, Runner& runner);

  bool can_run() const override { return !has_ended_; }
  void run(std::int64_t budget) override;
  bool is_finished() const override { return is_finished_; }
  void report(Progress& progress) const override;

  // On a large board the stage shares its sectors among the threads, so the searches wait for
  // those.
  bool has_threads_of_its_own() const { return is_board_large_ && !has_ended_; }

 private:
  void do_job();
  void let_others_run();

  Shared& shared_;
  Runner& runner_;
  LargeBoardStage stage_;
  bool lists_every_route_;
  bool is_board_large_;
  bool is_listing_ = false;
  bool has_ended_;
  bool is_finished_ = false;
};

}  // namespace game
