#include "setter/tests/tree_size.hpp"

#include <utility>
#include <vector>

namespace game {
namespace {

// A ball, and the cells that it has yet to cover. samples/pruned.cpp explains the prunings.
class Game {
 public:
  Game(Board board, Cell start, int cells)
      : rest_(std::move(board)), ball_(start), cells_left_(cells - 1) {
    rest_.set_empty(start, false);
  }

  Cell ball() const { return ball_; }
  bool is_won() const { return cells_left_ == 0; }
  bool can_roll(Direction move) const { return rest_.is_empty(rest_.neighbour(ball_, move)); }

  void roll(Direction move) {
    for (; can_roll(move); --cells_left_)
      rest_.set_empty(ball_ = rest_.neighbour(ball_, move), false);
  }

  void roll_back(Direction move, Cell from) {
    for (; ball_ != from; ball_ = rest_.neighbour(ball_, opposite(move)), ++cells_left_)
      rest_.set_empty(ball_, true);
  }

  bool may_go_on(Method method) {
    if (method == Method::plain || rest_.count_empty_neighbours(ball_) < 2) return true;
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
    // The ball's cell is a way in to its neighbours.
    rest_.set_empty(ball_, true);
    const int end_colour = (rest_.colour(ball_) + cells_left_) % 2;
    int dead_ends = 0;
    for (std::size_t next = 0; next < reached.size() && dead_ends < 2; ++next) {
      const Cell cell = reached[next];
      if (rest_.count_empty_neighbours(cell) < 2)
        dead_ends += method == Method::colours_too && rest_.colour(cell) != end_colour ? 2 : 1;
      for (const Direction side : all_directions) reach(rest_.neighbour(cell, side));
    }
    rest_.set_empty(ball_, false);
    return dead_ends < 2 && size_of(reached) == cells_left_;
  }

 private:
  Board rest_;
  Cell ball_;
  int cells_left_;
};

std::vector<Cell> starts_of(const Board& board, Method method) {
  std::vector<Cell> cells = board.empty_cells();
  if (method != Method::colours_too) return cells;
  const auto sign = [&](Cell cell) { return 2 * board.colour(cell) - 1; };
  int surplus = 0;
  for (const Cell cell : cells) surplus += sign(cell);
  std::vector<Cell> starts;
  for (const Cell cell : cells) {
    if (surplus == 0 || surplus == sign(cell)) starts.push_back(cell);
  }
  return starts;
}

struct Search {
  Method method;
  std::int64_t rolls_left;
  int best;

  // NOLINTNEXTLINE(misc-no-recursion): a test has under 900 cells.
  void go_on(Game& game, int rolls) {
    if (rolls >= best) return;
    if (game.is_won()) best = rolls;
    if (!game.may_go_on(method)) return;
    const Cell from = game.ball();
    for (const Direction move : all_directions) {
      if (!game.can_roll(move) || --rolls_left < 0) continue;
      game.roll(move);
      go_on(game, rolls + 1);
      game.roll_back(move, from);
    }
  }
};

}  // namespace

bool is_quick(const Board& board, Method method, std::int64_t most_rolls) {
  const int cells = board.count_empty_cells();
  Search search{method, most_rolls, cells};
  for (const Cell start : starts_of(board, method)) {
    Game game(board, start, cells);
    search.go_on(game, 0);
    if (search.rolls_left < 0) return false;
  }
  return true;
}

std::int64_t estimate_rolls_tried(const Board& board, Method method, int rolls_to_beat,
                                  std::int64_t enough, Random& random) {
  constexpr int population = 100;
  // The weight is in 256ths, as floating point may round differently elsewhere.
  constexpr std::int64_t one = 256;
  std::int64_t weight = one;
  const int cells = board.count_empty_cells();
  std::vector<Game> sample;
  for (const Cell start : starts_of(board, method)) sample.emplace_back(board, start, cells);

  std::int64_t tried = 0;
  for (int rolls = 1; rolls < rolls_to_beat && !sample.empty() && tried < enough; ++rolls) {
    if (size_of(sample) > population) {
      weight = weight * size_of(sample) / population;
      random.shuffle(sample);
      sample.erase(sample.begin() + population, sample.end());
    }
    std::vector<Game> deeper;
    for (const Game& game : sample) {
      for (const Direction move : all_directions) {
        if (!game.can_roll(move)) continue;
        tried += weight / one;
        deeper.emplace_back(game).roll(move);
        if (!deeper.back().may_go_on(method)) deeper.pop_back();
      }
    }
    sample = std::move(deeper);
  }
  return tried;
}

}  // namespace game
