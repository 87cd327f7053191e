#include "setter/boards/coil.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "setter/boards/ground.hpp"

namespace game {
namespace {

class Coiler {
 public:
  Coiler(int height, int width, std::uint64_t seed)
      : ground_(empty_board(height, width)), random_(seed), links_(ground_.grid_size()) {}

  Planted coil() {
    start_ = random_cell();
    piece_.assign(1, start_);
    links_[start_].time = 1;
    // A route with no step has nowhere to put a detour.
    Cell end = random_cell();
    while (end == start_ && ground_.height() * ground_.width() > 1) end = random_cell();
    walk_to(end);
    links_[piece_.back()].time = piece_.size() > 1 ? Time{1} << 62U : 1;
    link(piece_);

    // The latest cells go first, which keeps the work in one place, and so in the cache.
    for (pending_ = piece_; !pending_.empty();) {
      std::swap(pending_.back(),
                *(pending_.end() - 1 - random_.below(std::min(size_of(pending_), 2000))));
      const Cell cell = pending_.back();
      pending_.pop_back();
      for (int tries = 0; tries < 20 && is_on_route(cell); ++tries) try_detour(cell);
    }
    return planted();
  }

 private:
  using Time = std::uint64_t;
  struct Link {
    // It rises along the route, with gaps for detours to come. 0 for an obstacle.
    Time time = 0;
    Cell before = no_cell;
    Cell after = no_cell;
  };

  Cell random_cell() {
    const int row = random_.between(1, ground_.height());
    return ground_.cell_at({row, random_.between(1, ground_.width())});
  }
  bool is_on_route(Cell cell) const { return links_[cell].time != 0; }
  bool is_free(Cell cell) const { return ground_.is_empty(cell) && !is_on_route(cell); }

  // Adds up to so many free cells to the piece. False if it falls short.
  bool extend(Direction direction, int length, Cell target) {
    for (; length > 0; --length) {
      const Cell next = ground_.neighbour(piece_.back(), direction);
      if (next != target && !is_free(next)) return false;
      piece_.push_back(next);
      if (next == target) return length == 1;
      links_[next].time = 1;
    }
    return true;
  }

  // In two straight lines at most.
  bool walk_to(Cell target) {
    const Position from = ground_.position_of(piece_.back());
    const Position to = ground_.position_of(target);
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

  void link(const std::vector<Cell>& piece) {
    const Time first = links_[piece.front()].time;
    const Time gap = (links_[piece.back()].time - first) / piece.size();
    for (std::size_t i = 1; i < piece.size(); ++i) {
      links_[piece[i - 1]].after = piece[i];
      links_[piece[i]].before = piece[i - 1];
      if (i + 1 < piece.size()) links_[piece[i]].time = first + gap * i;
    }
  }

  // Spreads out the times after this cell, as far as is needed to leave wide gaps (order
  // maintenance).
  void make_room_after(Cell cell) {
    old_.assign(1, cell);
    const auto is_crowded = [&] {
      return links_[old_.back()].time - links_[cell].time < 4096 * Time{old_.size()} * old_.size();
    };
    while (links_[old_.back()].after != no_cell && is_crowded())
      old_.push_back(links_[old_.back()].after);
    if (is_crowded()) links_[old_.back()].time += Time{1} << 40U;
    link(old_);
  }

  // The ball may turn or end here only if the cell ahead is an obstacle or is covered already.
  bool is_lawful(Cell cell) const {
    const Link& link = links_[cell];
    if (link.time == 0 || cell == start_) return true;
    const Cell ahead = cell + (index_of(cell) - index_of(link.before));
    return link.after == ahead || links_[ahead].time < link.time;
  }

  bool is_piece_lawful() const {
    return std::all_of(piece_.begin(), piece_.end(), [&](Cell cell) {
      return is_lawful(cell) &&
             std::all_of(all_directions.begin(), all_directions.end(),
                         [&](Direction side) { return is_lawful(ground_.neighbour(cell, side)); });
    });
  }

  // Puts a longer piece in place of the next few steps, if every turn is still forced.
  void try_detour(Cell from) {
    if (links_[from].after == no_cell) return;
    if (links_[links_[from].after].time - links_[from].time < 256) make_room_after(from);
    old_.assign(1, from);
    for (int steps = random_.between(1, 5); steps > 0 && links_[old_.back()].after != no_cell;
         --steps)
      old_.push_back(links_[old_.back()].after);
    const Cell to = old_.back();
    for (std::size_t i = 1; i + 1 < old_.size(); ++i) links_[old_[i]].time = 0;

    piece_.assign(1, from);
    Direction heading = random_.pick(all_directions);
    for (int rolls = random_.between(1, 3);
         rolls > 0 && is_free(ground_.neighbour(piece_.back(), heading)); --rolls) {
      extend(heading, random_.between(1, 5), no_cell);
      heading = random_.chance(50) ? left_of(heading) : right_of(heading);
    }
    if (walk_to(to) && piece_.size() > old_.size()) {
      link(piece_);
      if (is_piece_lawful()) {
        pending_.insert(pending_.end(), piece_.begin(), piece_.end() - 1);
        return;
      }
    }
    for (const Cell cell : piece_) {
      if (cell != from && cell != to) links_[cell].time = 0;
    }
    link(old_);
  }

  Planted planted() const {
    Planted planted{Board(ground_.height(), ground_.width()), {ground_.position_of(start_), {}}};
    std::vector<Direction>& moves = planted.route.moves;
    for (Cell cell = start_; cell != no_cell; cell = links_[cell].after) {
      planted.board.set_empty(cell, true);
      for (const Direction move : all_directions) {
        if (ground_.neighbour(cell, move) == links_[cell].after &&
            (moves.empty() || moves.back() != move))
          moves.push_back(move);
      }
    }
    return planted;
  }

  Board ground_;
  Random random_;
  Table<Cell, Link> links_;
  Cell start_ = no_cell;
  // The cells of the route that have not had their tries.
  std::vector<Cell> pending_;
  std::vector<Cell> old_;
  std::vector<Cell> piece_;
};

}  // namespace

Planted coil_board(int height, int width, std::uint64_t seed) {
  return Coiler(height, width, seed).coil();
}

}  // namespace game
