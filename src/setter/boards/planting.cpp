#include "setter/boards/planting.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "puzzle/regions.hpp"

namespace game {
namespace {

// A ball that rolls at random soon walls itself in. So before each roll, the planter tries many
// random plans of a few rolls each. It plays the first roll of the cheapest plan, which is the one
// that leaves the uncovered cells most compact and within the ball's reach.
class Planter {
 public:
  Planter(Board ground, int stop_percent, Random& random)
      : rest_(std::move(ground)), stop_percent_(stop_percent), random_(random) {}

  Planted plant_from(Cell start) {
    path_.push_back(start);
    rest_.set_empty(start, false);
    constexpr int most_rewinds = 400;
    roll_until_stuck();
    for (int rewinds = 0; rewinds < most_rewinds && rewind(); ++rewinds) roll_until_stuck();
    return planted_along(rest_, path_);
  }

 private:
  struct Roll {
    Direction direction;
    int length;
  };
  enum : int {
    plans_tried = 100,
    rolls_per_plan = 4,
    most_room_counted = 250,
    cost_of_stopper = 4,
    cost_of_lost_room = 3
  };

  void roll_until_stuck() {
    while (rest_.count_empty_neighbours(path_.back()) > 0) {
      const Roll roll = best_roll(path_.back());
      for (int step = 0; step < roll.length; ++step) {
        path_.push_back(rest_.neighbour(path_.back(), roll.direction));
        rest_.set_empty(path_.back(), false);
      }
      const Cell ahead = rest_.neighbour(path_.back(), roll.direction);
      if (rest_.is_empty(ahead)) stoppers_[path_.back()] = ahead;
      rest_.set_empty(ahead, false);
    }
  }

  // Takes the stuck ball back to where it last touched the largest uncovered region, and blocks the
  // way that it took from there. Returns false, and does nothing, unless that region is much larger
  // than the part of the route that would be given up.
  bool rewind() {
    std::vector<Cell> largest;
    for (std::vector<Cell>& region : regions_of(rest_)) {
      if (region.size() > largest.size()) largest = std::move(region);
    }
    Board lost(rest_.height(), rest_.width());
    for (const Cell cell : largest) lost.set_empty(cell, true);
    std::size_t kept = path_.size();
    while (kept > 0 && lost.count_empty_neighbours(path_[kept - 1]) == 0) --kept;
    if (kept == 0 || largest.size() < 2 * (path_.size() - kept) + 10) return false;

    const Cell wrong_way = path_[kept];
    for (; path_.size() > kept; path_.pop_back()) {
      rest_.set_empty(path_.back(), path_.back() != wrong_way);
      const Cell stopper = std::exchange(stoppers_[path_.back()], no_cell);
      if (stopper != no_cell) rest_.set_empty(stopper, true);
    }
    return true;
  }

  Roll best_roll(Cell ball) {
    Roll best{};
    int least_cost = 0;
    for (int attempt = 0; attempt < plans_tried; ++attempt) {
      plan_.clear();
      cost_ = 0;
      Cell end = ball;
      while (plan_.size() < rolls_per_plan && rest_.count_empty_neighbours(end) > 0) {
        end = roll_at_random(end);
      }
      // Measuring the room is slow and can only add to the cost, so a beaten plan skips it.
      if (attempt == 0 || cost_ < least_cost) {
        cost_ += cost_of_lost_room * (most_room_counted - room_used_and_left(end));
        if (attempt == 0 || cost_ < least_cost) {
          best = plan_.front();
          least_cost = cost_;
        }
      }
      for (; !taken_.empty(); taken_.pop_back()) rest_.set_empty(taken_.back(), true);
    }
    return best;
  }

  bool has_three_ways_on(Cell ball) const { return rest_.count_empty_neighbours(ball) == 3; }

  Cell roll_at_random(Cell ball) {
    Roll roll{random_.pick(all_directions), 0};
    while (!rest_.is_empty(rest_.neighbour(ball, roll.direction))) {
      roll.direction = random_.pick(all_directions);
    }
    do {
      ball = rest_.neighbour(ball, roll.direction);
      take(ball);
      ++roll.length;
    } while (rest_.is_empty(rest_.neighbour(ball, roll.direction)) &&
             !random_.chance(has_three_ways_on(ball) ? 2 * stop_percent_ : stop_percent_));
    if (rest_.is_empty(rest_.neighbour(ball, roll.direction))) {
      take(rest_.neighbour(ball, roll.direction));
      cost_ += cost_of_stopper;
    }
    plan_.push_back(roll);
    return ball;
  }

  // Gives a cell to the plan. Its cost is how much longer the outline of the uncovered cells
  // becomes, less one as a reward for progress.
  void take(Cell cell) {
    cost_ += 2 * rest_.count_empty_neighbours(cell) - 5;
    rest_.set_empty(cell, false);
    taken_.push_back(cell);
  }

  // Counts the cells that the plan took, and those of one region beside the ball, up to a limit.
  int room_used_and_left(Cell ball) {
    std::size_t next = taken_.size();
    const auto spread_from = [&](Cell cell, bool one_way) {
      for (const Direction direction : all_directions) {
        if (!rest_.is_empty(rest_.neighbour(cell, direction))) continue;
        taken_.push_back(rest_.neighbour(cell, direction));
        rest_.set_empty(taken_.back(), false);
        if (one_way) return;
      }
    };
    spread_from(ball, true);
    while (next < taken_.size() && taken_.size() < most_room_counted)
      spread_from(taken_[next++], false);
    return std::min<int>(size_of(taken_), most_room_counted);
  }

  // Its empty cells are those that are neither covered nor obstacles yet.
  Board rest_;
  int stop_percent_;
  Random& random_;
  std::vector<Cell> path_;
  // For each cell of the path, the obstacle that was put ahead to stop the ball there, or no_cell.
  Table<Cell, Cell> stoppers_{rest_.grid_size()};
  // The plan that is being tried, the cells that it has taken from rest_, and its cost.
  std::vector<Roll> plan_;
  std::vector<Cell> taken_;
  int cost_ = 0;
};

}  // namespace

Planted planted_along(const Board& grid, const std::vector<Cell>& path) {
  Planted planted{Board(grid.height(), grid.width()), {grid.position_of(path.front()), {}}};
  for (const Cell cell : path) planted.board.set_empty(cell, true);
  std::vector<Direction>& moves = planted.route.moves;
  for (std::size_t i = 1; i < path.size(); ++i) {
    for (const Direction move : all_directions) {
      if (grid.neighbour(path[i - 1], move) == path[i] && (moves.empty() || moves.back() != move))
        moves.push_back(move);
    }
  }
  return planted;
}

Planted plant(const Board& ground, int stop_percent, Random& random) {
  const std::vector<Cell> cells = ground.empty_cells();
  const auto attempt = [&] {
    return Planter(ground, stop_percent, random).plant_from(random.pick(cells));
  };
  const auto filled = [](const Planted& planted) { return planted.board.count_empty_cells(); };

  // How much of a small board the ball covers is a matter of luck, so it gets several attempts. On
  // a large board all attempts cover about the same share.
  const int most_attempts = std::min(8, 1 + 100000 / size_of(cells));
  constexpr int percent_wanted = 70;
  Planted best = attempt();
  for (int attempts = 1; attempts < most_attempts; ++attempts) {
    if (100 * filled(best) >= percent_wanted * size_of(cells)) break;
    Planted next = attempt();
    if (filled(next) > filled(best)) best = std::move(next);
  }
  return best;
}

}  // namespace game
