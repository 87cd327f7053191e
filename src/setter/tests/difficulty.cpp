#include "setter/tests/difficulty.hpp"

#include <new>
#include <utility>
#include <vector>

#include "puzzle/colours.hpp"
#include "solver/count.hpp"

namespace game {
namespace {

// A game in progress: the ball, and the cells that it has yet to cover.
class Game {
 public:
  Game(const Board& board, Cell start)
      : rest_(board), ball_(start), cells_left_(board.count_empty_cells() - 1) {
    rest_.set_empty(start, false);
  }

  bool can_roll(Direction move) const { return rest_.is_empty(rest_.neighbour(ball_, move)); }

  void roll(Direction move) {
    for (; can_roll(move); --cells_left_) {
      ball_ = rest_.neighbour(ball_, move);
      rest_.set_empty(ball_, false);
    }
  }

  // The same test as may_still_win() in samples/pruned.cpp, which explains it. As there, it is made
  // only where the ball has a choice.
  bool survives(Pruning pruning) const {
    if (pruning == Pruning::none || rest_.count_empty_neighbours(ball_) < 2) return true;
    Board unreached = rest_;
    std::vector<Cell> reached;
    reached.reserve(static_cast<std::size_t>(cells_left_));
    const auto reach = [&](Cell cell) {
      if (!unreached.is_empty(cell)) return;
      unreached.set_empty(cell, false);
      reached.push_back(cell);
    };
    for (const Direction side : all_directions) {
      if (reached.empty()) reach(rest_.neighbour(ball_, side));
    }
    const int end_colour = (rest_.colour(ball_) + cells_left_) % 2;
    int dead_ends = 0;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const Cell cell = reached[next];
      int ways_in = rest_.count_empty_neighbours(cell);
      for (const Direction side : all_directions) {
        ways_in += rest_.neighbour(cell, side) == ball_ ? 1 : 0;
        reach(rest_.neighbour(cell, side));
      }
      if (ways_in > 1) continue;
      if (++dead_ends > 1) return false;
      if (pruning == Pruning::colours_too && rest_.colour(cell) != end_colour) return false;
    }
    return size_of(reached) == cells_left_;
  }

 private:
  Board rest_;
  Cell ball_;
  int cells_left_;
};

std::vector<Game> games_before_any_roll(const Board& board, Pruning pruning) {
  const Colours colours(board);
  std::vector<Game> games;
  for (const Cell start : board.empty_cells()) {
    if (pruning == Pruning::colours_too &&
        !(colours.allow_a_route() && colours.may_start_or_end_on(board.colour(start))))
      continue;
    if (!games.emplace_back(board, start).survives(pruning)) games.pop_back();
  }
  return games;
}

// Replaces the games with all those that are one roll further on and survive the pruning. Returns
// the number of rolls that it tried.
int roll_every_way(std::vector<Game>& games, Pruning pruning) {
  int tried = 0;
  std::vector<Game> further;
  for (const Game& game : games) {
    for (const Direction move : all_directions) {
      if (!game.can_roll(move)) continue;
      ++tried;
      further.emplace_back(game).roll(move);
      if (!further.back().survives(pruning)) further.pop_back();
    }
  }
  games = std::move(further);
  return tried;
}

}  // namespace

std::int64_t count_all_rolls(const Board& board, std::int64_t most) {
  // To count the routes, the plain engine has to try every roll.
  Options options;
  options.engine = Engine::plain;
  options.keep_going = [most](const Result& so_far) { return so_far.work.rolls_tried <= most; };
  const Result result = count_routes(board, options).result;
  // A count that is too low would give the seed other boards.
  if (result.out_of_memory) throw std::bad_alloc();
  return result.work.rolls_tried;
}

bool is_quick_with_pruning(const Board& board) {
  constexpr Pruning pruning = Pruning::dead_ends_and_splits;
  constexpr int most = 40000;
  int tried = 0;
  std::vector<Game> games = games_before_any_roll(board, pruning);
  while (!games.empty() && tried <= most) tried += roll_every_way(games, pruning);
  return tried <= most;
}

std::int64_t estimate_rolls_tried(const Board& board, Pruning pruning, int rolls_to_beat,
                                  std::int64_t enough, Random& random) {
  constexpr int sample_size = 100;
  // The weight is how many games each one in the sample stands for. It is kept in 256ths, because
  // floating point may round differently on another platform.
  constexpr std::int64_t one = 256;
  std::int64_t weight = one;
  std::int64_t tried = 0;
  std::vector<Game> sample = games_before_any_roll(board, pruning);
  for (int rolls = 1; rolls < rolls_to_beat && !sample.empty() && tried < enough; ++rolls) {
    if (size_of(sample) > sample_size) {
      weight = weight * size_of(sample) / sample_size;
      random.shuffle(sample);
      sample.erase(sample.begin() + sample_size, sample.end());
    }
    tried += roll_every_way(sample, pruning) * weight / one;
  }
  return tried;
}

}  // namespace game
