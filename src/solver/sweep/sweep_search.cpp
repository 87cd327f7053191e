#include "solver/sweep/sweep_search.hpp"

#include <algorithm>
#include <new>

namespace game {
namespace {

// A step of the sweep waits for memory, so it takes about as long as two units of work elsewhere.
constexpr std::int64_t work_of_a_sweep_step = 2;

// A cut has the more words, the longer its stretches of open ground are. This adds up the squares
// of their lengths, roughly, for the cuts that run in one direction.
std::int64_t openness(const Board& board, Direction along) {
  Table<Cell, int> stretch(board.grid_size());
  std::int64_t sum = 0;
  for (const Cell cell : board.empty_cells()) {
    stretch[cell] = stretch[board.neighbour(cell, opposite(along))] + 1;
    sum += stretch[cell];
  }
  return sum;
}

bool is_better_transposed(const Board& board) {
  if (std::max(board.height(), board.width()) > widest_sweep) return board.width() > widest_sweep;
  return openness(board, Direction::down) < openness(board, Direction::right);
}

}  // namespace

// The rules speak of edges, so they need two cells. One side of the board must also be short
// enough.
SweepSearch::SweepSearch(const Board& board, const Prunings& prunings, const Presolve& presolve,
                         Collector& collector, std::int64_t most_bytes)
    : board_(board),
      prunings_(prunings),
      presolve_(presolve),
      collector_(collector),
      most_bytes_(most_bytes),
      has_given_up_(std::min(board.height(), board.width()) > widest_sweep ||
                    board.count_empty_cells() < 2) {}

void SweepSearch::build() {
  is_transposed_ = is_better_transposed(board_);
  const Position size = as_swept({board_.height(), board_.width()});
  Board swept(size.row, size.column);
  Table<Cell, unsigned> endpoints(swept.grid_size());
  for (const Cell cell : board_.empty_cells()) {
    const Cell there = swept.cell_at(as_swept(board_.position_of(cell)));
    swept.set_empty(there, true);
    endpoints[there] = (presolve_.must_try_start(cell) ? only_start : no_endpoint) |
                       (presolve_.may_be_endpoint(cell) ? only_end : no_endpoint);
  }
  sweep_ = std::make_unique<Sweep>(swept, endpoints, prunings_, most_bytes_);
}

void SweepSearch::run(std::int64_t budget) {
  const std::int64_t pause_at = work_ + budget;
  bool is_done = false;
  try {
    if (!sweep_) build();
    while (!is_done && work_ < pause_at) {
      is_done = sweep_->advance(collector_.rolls_to_beat());
      work_ = work_of_a_sweep_step * sweep_->steps();
    }
  } catch (const std::bad_alloc&) {
    sweep_.reset();
    has_given_up_ = true;
  }
  if (is_done) offer_route();
  is_finished_ = is_done;
}

void SweepSearch::offer_route() {
  Route route = sweep_->route();
  if (!route.has_start()) return;
  route.start = as_swept(route.start);
  // Transposing swaps up with left, and right with down.
  for (Direction& move : route.moves) {
    if (is_transposed_) move = static_cast<Direction>(3 - index_of(move));
  }
  collector_.offer(route, Part::sweep);
}

void SweepSearch::report(Progress& progress) const {
  progress.work.sweep = work_;
  if (!sweep_) return;
  progress.forecast_of_the_sweep = work_of_a_sweep_step * sweep_->forecast();
  progress.searched = std::max(progress.searched, sweep_->share_finished());
}

}  // namespace game
