#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

#include "solver/sweep/crossing.hpp"
#include "solver/sweep/way_back.hpp"

namespace game {

// The sweep is dynamic programming over the cuts between rows. A lattice can have hundreds of
// thousands of routes, but they cross any one cut in few ways, and the sweep does the work for each
// way once. Contestants know this as broken-profile dynamic programming. Read tiles.hpp,
// diagram.hpp, crossing.hpp, this file and way_back.hpp, in that order.
//
// A sweep from the top finds the words that the rows above a cut can make, with their fewest stops.
// A sweep from the bottom finds the words that the rows below it can finish. Both grow by over half
// with each row, and mostly because of the many places where an endpoint may lie behind them. So
// neither goes far with an endpoint behind it, unless the other has shown what is worth making:
//
//     endpoints behind:      down        up      down again
//                           0 or 1
//     top     ----------      |           ^ 0        | 2, filtered
//                             v           |          |
//     meeting ----------                  ^          |
//                                         | 0 or 1   | 0; or 1 or 2, filtered
//     bottom  ----------                  |          v
//
// 1. The two sweeps go towards each other, with at most one endpoint behind each, until they meet.
// 2. The upward sweep goes on to the top with no endpoint behind it, which is cheap.
// 3. The downward sweep makes all that it has left out. Wherever the upward sweep has the words for
//    the other endpoints, it makes only those.
//
// A route's word at a cut is made by the rows above and finished by the rows below. So no filter
// drops it, and at the end each cut has the words of all routes. The way back then picks one.
class Sweep {
 public:
  // The board must have two or more empty cells, and at most `widest_sweep` columns. The table says
  // which endpoints each cell may be.
  Sweep(Board board, const Table<Cell, unsigned>& endpoints, const Prunings& prunings,
        std::int64_t most_bytes);

  // Does a little more, and says whether the sweep has ended. Throws std::bad_alloc if it needs
  // more memory than it was given.
  bool advance(int rolls_to_beat);
  // At the end this is a shortest route. It has no start if none has fewer rolls than those to
  // beat.
  const Route& route() const { return way_back_->route(); }
  const Cut& cut_under(int row) const { return down_[row]; }

  std::int64_t steps() const;
  // Guesses how many steps the sweep will take in all.
  std::int64_t forecast() const { return std::max(forecast_, steps()); }
  // Gives the share of the crossings that are done, which is always less than 1. Until the sweeps
  // meet it is 0, because they may never do so.
  double share_finished() const {
    const int rows = board_.height();
    const int done = rows + meeting_cut_ - up_at_ + down_at_;
    return phase_ == Phase::meeting ? 0 : done / (2.0 * rows + meeting_cut_);
  }

 private:
  enum class Phase { meeting, up_to_the_top, down_again };

  void begin_crossing();
  void end_crossing();
  void update_forecast();
  std::int64_t bytes_left() const;

  Board board_;
  Tiles tiles_;
  // These are the words of each sweep, by the row that lies above the cut.
  Table<int, Cut> down_{board_.height() + 1};
  Table<int, Cut> up_{board_.height() + 1};

  Phase phase_ = Phase::meeting;
  // Each sweep has come to this cut, and its last row took so many steps.
  int down_at_ = 0;
  int up_at_ = board_.height();
  std::int64_t last_steps_down_ = 0;
  std::int64_t last_steps_up_ = 0;
  int meeting_cut_ = 0;
  Heading heading_ = Heading::down;
  std::unique_ptr<Crossing> crossing_;
  std::unique_ptr<WayBack> way_back_;

  std::int64_t most_bytes_;
  std::int64_t earlier_steps_ = 0;
  std::int64_t forecast_ = 0;
};

}  // namespace game
