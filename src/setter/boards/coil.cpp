#include "setter/boards/coil.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "setter/boards/ground.hpp"

namespace game {
namespace {

// The route is a doubly linked list of cells. Every cell that is not on it is an obstacle.
class RouteGrower {
 public:
  RouteGrower(int height, int width, std::uint64_t seed)
      : grid_(empty_board(height, width)), random_(seed), links_(grid_.grid_size()) {}

  Planted grow() {
    start_ = random_cell();
    piece_.assign(1, start_);
    links_[start_].time = 1;
    // A route with no step has nowhere to put a detour.
    Cell end = random_cell();
    while (end == start_ && grid_.height() * grid_.width() > 1) end = random_cell();
    walk_to(end);
    links_[piece_.back()].time = piece_.size() > 1 ? Time{1} << 62U : 1;
    link(piece_);

    // The next cell is drawn from the 2,000 that were added last. That keeps the work in one part
    // of a large board, which fits in the processor's cache.
    for (pending_ = piece_; !pending_.empty();) {
      std::swap(pending_.back(),
                *(pending_.end() - 1 - random_.below(std::min(size_of(pending_), 2000))));
      const Cell cell = pending_.back();
      pending_.pop_back();
      for (int tries = 0; tries < 20 && is_on_route(cell); ++tries) try_detour(cell);
    }
    std::vector<Cell> path;
    for (Cell cell = start_; cell != no_cell; cell = links_[cell].after) path.push_back(cell);
    return planted_along(grid_, path);
  }

 private:
  using Time = std::uint64_t;
  struct Link {
    // The time rises along the route, with wide gaps so that a detour's cells fit in between. It is
    // 0 for a cell that is not on the route.
    Time time = 0;
    Cell before = no_cell;
    Cell after = no_cell;
  };

  Cell random_cell() {
    const int row = random_.between(1, grid_.height());
    return grid_.cell_at({row, random_.between(1, grid_.width())});
  }
  bool is_on_route(Cell cell) const { return links_[cell].time != 0; }
  bool is_free(Cell cell) const { return grid_.is_empty(cell) && !is_on_route(cell); }

  // Lengthens the piece by `length` cells in a straight line. Returns false if it is stopped early,
  // by a cell that is not free or by reaching the target.
  bool extend(Direction direction, int length, Cell target) {
    for (; length > 0; --length) {
      const Cell next = grid_.neighbour(piece_.back(), direction);
      if (next != target && !is_free(next)) return false;
      piece_.push_back(next);
      if (next == target) return length == 1;
      links_[next].time = 1;
    }
    return true;
  }

  // Lengthens the piece to the target in two straight lines at most. Returns false if it cannot.
  bool walk_to(Cell target) {
    const Position from = grid_.position_of(piece_.back());
    const Position to = grid_.position_of(target);
    const auto down = [&] {
      return extend(to.row > from.row ? Direction::down : Direction::up,
                    std::abs(to.row - from.row), target);
    };
    const auto across = [&] {
      return extend(to.column > from.column ? Direction::right : Direction::left,
                    std::abs(to.column - from.column), target);
    };
    return random_.chance(50) ? down() && across() : across() && down();
  }

  // Joins these cells in order, and spreads their times evenly between those of the first and last.
  void link(const std::vector<Cell>& piece) {
    const Time first = links_[piece.front()].time;
    const Time gap = (links_[piece.back()].time - first) / piece.size();
    for (std::size_t i = 1; i < piece.size(); ++i) {
      links_[piece[i - 1]].after = piece[i];
      links_[piece[i]].before = piece[i - 1];
      if (i + 1 < piece.size()) links_[piece[i]].time = first + gap * i;
    }
  }

  // Spreads out the times of the cells after this one, as far along the route as it takes to leave
  // wide gaps. This is known as order maintenance.
  void make_room_after(Cell cell) {
    stretch_.assign(1, cell);
    const auto is_crowded = [&] {
      return links_[stretch_.back()].time - links_[cell].time <
             4096 * Time{stretch_.size()} * stretch_.size();
    };
    while (links_[stretch_.back()].after != no_cell && is_crowded())
      stretch_.push_back(links_[stretch_.back()].after);
    if (is_crowded()) links_[stretch_.back()].time += Time{1} << 40U;
    link(stretch_);
  }

  // The ball may turn or end here only if the cell ahead is an obstacle or is covered already.
  bool obeys_rolling_rule(Cell cell) const {
    const Link& link = links_[cell];
    if (link.time == 0 || cell == start_) return true;
    const Cell ahead = cell + (index_of(cell) - index_of(link.before));
    return link.after == ahead || links_[ahead].time < link.time;
  }

  // A new piece also affects the cells beside it, which may have needed an obstacle where it lies.
  bool piece_obeys_rolling_rule() const {
    return std::all_of(piece_.begin(), piece_.end(), [&](Cell cell) {
      return obeys_rolling_rule(cell) &&
             std::all_of(all_directions.begin(), all_directions.end(), [&](Direction side) {
               return obeys_rolling_rule(grid_.neighbour(cell, side));
             });
    });
  }

  // Replaces the next few steps of the route by a longer random piece, if the ball can still play
  // the route afterwards. Otherwise it leaves the route as it was.
  void try_detour(Cell from) {
    if (links_[from].after == no_cell) return;
    if (links_[links_[from].after].time - links_[from].time < 256) make_room_after(from);
    stretch_.assign(1, from);
    for (int steps = random_.between(1, 5); steps > 0 && links_[stretch_.back()].after != no_cell;
         --steps)
      stretch_.push_back(links_[stretch_.back()].after);
    const Cell to = stretch_.back();
    for (std::size_t i = 1; i + 1 < stretch_.size(); ++i) links_[stretch_[i]].time = 0;

    piece_.assign(1, from);
    Direction heading = random_.pick(all_directions);
    for (int rolls = random_.between(1, 3);
         rolls > 0 && is_free(grid_.neighbour(piece_.back(), heading)); --rolls) {
      extend(heading, random_.between(1, 5), no_cell);
      heading = random_.chance(50) ? left_of(heading) : right_of(heading);
    }
    if (walk_to(to) && piece_.size() > stretch_.size()) {
      link(piece_);
      if (piece_obeys_rolling_rule()) {
        pending_.insert(pending_.end(), piece_.begin(), piece_.end() - 1);
        return;
      }
    }
    for (const Cell cell : piece_) {
      if (cell != from && cell != to) links_[cell].time = 0;
    }
    link(stretch_);
  }

  // A board with no obstacle, which gives the cells their numbers and marks the edge.
  Board grid_;
  Random random_;
  Table<Cell, Link> links_;
  Cell start_ = no_cell;
  // The cells of the route from which no detour has been tried yet.
  std::vector<Cell> pending_;
  // A stretch of the route as it is, and a new piece that may replace it. They are members only so
  // that their memory is reused.
  std::vector<Cell> stretch_;
  std::vector<Cell> piece_;
};

}  // namespace

Planted coil_board(int height, int width, std::uint64_t seed) {
  return RouteGrower(height, width, seed).grow();
}

}  // namespace game
