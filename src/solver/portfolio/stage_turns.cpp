#include "solver/portfolio/stage_turns.hpp"

namespace game {
namespace {

// This is thrown through the stage to end it, while the rest of the run goes on.
struct NoTurnsLeft : std::exception {};

}  // namespace

StageTurns::StageTurns(Shared& shared, Runner& runner)
    : shared_(shared),
      runner_(runner),
      stage_(shared.board, shared.options, shared.presolve.fixed_start()),
      lists_every_route_(shared.goal == Goal::every_route),
      is_board_large_(shared.board.count_empty_cells() >= shared.options.staging.least_cells),
      has_ended_(!shared.calls_for(Part::stage)) {}

void StageTurns::run(std::int64_t /*budget*/) {
  try {
    do_job();
  } catch (const NoTurnsLeft&) {
    // The stage ends unfinished.
  }
  has_ended_ = true;
}

void StageTurns::do_job() {
  Pacer pacer([this] { let_others_run(); });
  const auto list_route = [&](const Route& route) {
    is_listing_ = true;
    shared_.collector.offer(route, Part::stage);
    pacer.pause();
  };
  const Finding::Kind verdict =
      lists_every_route_ ? stage_.list(list_route, pacer) : stage_.minimise(pacer);
  if (verdict == Finding::consistent && !lists_every_route_)
    shared_.collector.offer(stage_.route(), Part::stage);
  is_finished_ = verdict != Finding::unknown;
}

void StageTurns::let_others_run() {
  runner_.stop_if_over();
  const Worker& worker = runner_.worker();
  while (worker.has_turns_left(Part::stage)) {
    const Part next = worker.next_part();
    if (next == Part::stage) return;
    runner_.take_turn(next);
  }
  throw NoTurnsLeft();
}

void StageTurns::report(Progress& progress) const {
  progress.work.stage = stage_.work();
  progress.settled_cells = has_ended_ && !is_finished_ ? 0 : stage_.settled_cells();
  progress.relies_on_stage = is_board_large_ || is_listing_;
}

}  // namespace game
