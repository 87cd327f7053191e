#include "solver/loss.hpp"

#include "solver/solve.hpp"

namespace game {

// A game that is lost stays lost, so a binary search finds the moment. Moment 0 is the bare board,
// moment 1 comes when the ball is put down, and each roll adds one.
Loss find_loss(const Board& board, const Options& options) {
  Options asking = options;
  asking.any_route = true;
  int earliest = 0;
  int lost_by = options.opening.rolls() + 1;
  while (earliest < lost_by) {
    const int moment = (earliest + lost_by) / 2;
    asking.opening = moment == 0 ? Route{} : options.opening;
    if (moment > 0) asking.opening.moves.resize(static_cast<std::size_t>(moment - 1));
    const Result result = solve(board, asking);
    if (result.has_route) {
      earliest = moment + 1;
    } else if (result.status == Status::impossible) {
      lost_by = moment;
    } else {
      return {};
    }
  }
  if (lost_by > 1) return {Loss::When::at_a_roll, lost_by - 1};
  return {lost_by == 0 ? Loss::When::before_the_start : Loss::When::at_the_start};
}

}  // namespace game
