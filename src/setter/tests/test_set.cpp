#include "setter/tests/test_set.hpp"

#include <algorithm>
#include <functional>

#include "puzzle/limits.hpp"
#include "setter/boards/generators.hpp"
#include "setter/boards/ground.hpp"
#include "setter/boards/random_boards.hpp"
#include "setter/tests/difficulty.hpp"
#include "setter/tests/pruning_traps.hpp"
#include "solver/solve.hpp"

// Each test is found by making boards at random until one has the property that the test needs.
//
// The solver is asked only for facts of the puzzle: an answer, or the reason for a -1. Nothing here
// looks at the route that it found or at how long it took.
namespace game {
namespace {

// The range from which a height or a width is drawn.
struct Sides {
  int least;
  int most;
};
constexpr Sides full_size{statement_limit, statement_limit};

using Maker = std::function<Board(int height, int width, Random&)>;
using Condition = std::function<bool(const Board&)>;

int count_obstacles(const Board& board) {
  return board.height() * board.width() - board.count_empty_cells();
}

// The answer, which is -1 if no route wins. If a start is given, only routes from there count.
int fewest_rolls(const Board& board, Cell start = no_cell) {
  Options options;
  if (start != no_cell) options.opening.start = board.position_of(start);
  const Result result = solve(board, options);
  return result.has_route ? result.route.rolls() : -1;
}

Board with_no_obstacle(int height, int width, Random& /*random*/) {
  return empty_board(height, width);
}

Board with_one_empty_cell(int height, int width, Random& random) {
  Board board(height, width);
  board.set_empty(random.pick(empty_board(height, width).empty_cells()), true);
  return board;
}

// Only cells of one chessboard colour are empty, so the ball cannot roll at all.
Board with_only_lone_cells(int height, int width, Random& random) {
  return board_empty_where(height, width, [&](int row, int column) {
    return (row + column) % 2 == 0 && (row + column == 2 || random.chance(70));
  });
}

bool any_board(const Board& /*board*/) { return true; }

Condition is_impossible_for(Cause cause) {
  return [cause](const Board& board) {
    return count_obstacles(board) > 1 && solve(board).refutation.cause == cause;
  };
}

// The board has a fair share of obstacles, and they make it take more rolls than an empty one.
bool is_winnable_with_obstacles(const Board& board) {
  const int obstacles = count_obstacles(board);
  return obstacles >= board.height() / 2 && 4 * obstacles <= board.height() * board.width() &&
         fewest_rolls(board) > 2 * std::min(board.height(), board.width());
}

// With only lone cells, this catches a program that prints 0 when the ball cannot roll.
bool has_several_cells(const Board& board) { return board.count_empty_cells() > 1; }

// Catches a program that prints the first route that it finds. The first start that wins, row by
// row, has no shortest route, so the order in which the program tries the directions cannot help.
bool catches_taking_the_first_route(const Board& board) {
  for (const Cell start : board.empty_cells()) {
    const int rolls = fewest_rolls(board, start);
    if (rolls >= 0) return rolls > fewest_rolls(board);
  }
  return false;
}

// Catches a program that takes the first number for the width.
bool catches_swapping_the_sides(const Board& board) {
  const Board misread = board_empty_where(board.width(), board.height(), [&](int row, int column) {
    const int index = (row - 1) * board.height() + column - 1;
    return board.is_empty(board.cell_at({index / board.width() + 1, index % board.width() + 1}));
  });
  return fewest_rolls(misread) != fewest_rolls(board);
}

bool catches_first_route_and_swapped_sides(const Board& board) {
  return is_winnable_with_obstacles(board) && catches_swapping_the_sides(board) &&
         catches_taking_the_first_route(board);
}

// Catches a program that uses 100 for "no route yet", and one whose array is too small for the last
// row or for the last column.
bool catches_small_limits(const Board& board) {
  const auto answer_within = [&](int height, int width) {
    return fewest_rolls(board_empty_where(height, width, [&](int row, int column) {
      return board.is_empty(board.cell_at({row, column}));
    }));
  };
  const int answer = fewest_rolls(board);
  return answer > 100 && answer_within(board.height() - 1, board.width()) != answer &&
         answer_within(board.height(), board.width() - 1) != answer;
}

class SetBuilder {
 public:
  explicit SetBuilder(std::uint64_t seed) : random_(seed) {}

  void add_first_tier() {
    const auto add_easy = [&](Sides heights, Sides widths, const Maker& make,
                              const Condition& is_wanted) {
      add(1, heights, widths, make, [&](const Board& board) {
        return is_wanted(board) && is_quick_without_pruning(board) && is_quick_with_pruning(board);
      });
    };
    add_easy({2, 5}, {2, 5}, with_one_empty_cell, any_board);
    add_easy({1, 1}, full_size, with_no_obstacle, any_board);
    add_easy(full_size, {1, 1}, with_no_obstacle, any_board);
    add_easy({1, 3}, {3, 5}, with_only_lone_cells, has_several_cells);
    for (const Cause cause : {Cause::dead_ends, Cause::colour_count, Cause::exhausted})
      add_easy({4, 7}, {4, 7}, with_random_obstacles, is_impossible_for(cause));
    for (int kind = 0; kind < kinds_of_trap; ++kind) {
      // Each kind of trap has a size of its own.
      const Maker trap = [kind](int, int, Random& random) { return pruning_trap(kind, random); };
      add_easy({}, {}, trap, kind < 2 ? catches_swapping_the_sides : any_board);
    }
    add_easy(full_size, full_size, with_a_winding_corridor, catches_small_limits);
  }

  void add_larger_fair_tests() {
    const auto fair_and = [](const Condition& is_wanted) -> Condition {
      return [is_wanted](const Board& board) { return is_wanted(board) && is_fair(board); };
    };
    const Condition is_winnable = fair_and(is_winnable_with_obstacles);
    const Condition is_impossible = fair_and(is_impossible_for(Cause::exhausted));
    add(3, {7, 9}, {10, 14}, with_a_route, fair_and(catches_first_route_and_swapped_sides));
    add(1, {18, 22}, {18, 22}, with_random_obstacles, is_impossible);
    add(1, {22, 27}, full_size, with_a_route, is_winnable);
    add(1, full_size, full_size, with_no_obstacle, any_board);
    add(1, full_size, full_size, with_random_obstacles, is_impossible);
    add(3, full_size, full_size, with_a_route, is_winnable);
  }

  void add_second_tier() {
    const Maker with_pillars_and_a_route = [](int height, int width, Random& random) {
      return winnable_lattice(height, width, random.next()).board;
    };
    // A narrow board splits soon, so pruning helps far more often there than on a square one.
    add(tiers[1].tests, {12, 14}, {28, 30}, with_pillars_and_a_route, [&](const Board& board) {
      return is_quick_with_pruning(board) && is_hopeless(board, Pruning::none);
    });
  }

  void add_third_tier() {
    const Maker with_pillars = [](int height, int width, Random& random) {
      return lattice_board(height, width, random.next());
    };
    const Maker from_the_list = [](int height, int width, Random& random) {
      return winnable_lattice(height, width, random.pick(seeds_of_hard_lattices)).board;
    };
    const Condition defeats_pruning = [&](const Board& board) {
      return is_hopeless(board, Pruning::colours_too);
    };
    add(2, {24, 30}, {24, 30}, with_pillars, defeats_pruning);
    add(3, full_size, full_size, from_the_list, defeats_pruning);
  }

  const std::vector<Board>& tests() const { return tests_; }

 private:
  // Adds `count` boards that meet the condition and are not in the set yet.
  void add(int count, Sides heights, Sides widths, const Maker& make, const Condition& is_wanted) {
    while (count > 0) {
      const int height = random_.between(heights.least, heights.most);
      const int width = random_.between(widths.least, widths.most);
      const Board board = make(height, width, random_);
      const auto is_same = [&](const Board& test) {
        return test.width() == width && test.empty_cells() == board.empty_cells();
      };
      if (std::any_of(tests_.begin(), tests_.end(), is_same) || !is_wanted(board)) continue;
      tests_.push_back(board);
      --count;
    }
  }

  bool is_hopeless(const Board& board, Pruning pruning) {
    // This many take over half an hour at fifty million rolls a second.
    constexpr std::int64_t hopeless = 100000000000;
    const int answer = fewest_rolls(board);
    const int rolls_to_beat = answer >= 0 ? answer : board.grid_size();
    return estimate_rolls_tried(board, pruning, rolls_to_beat, hopeless, random_) >= hopeless;
  }

  Random random_;
  std::vector<Board> tests_;
};

}  // namespace

std::vector<Board> test_set(std::uint64_t seed, SetKind kind) {
  SetBuilder builder(seed);
  builder.add_first_tier();
  if (kind == SetKind::tiered) {
    builder.add_second_tier();
    builder.add_third_tier();
  } else {
    builder.add_larger_fair_tests();
  }
  return builder.tests();
}

}  // namespace game
