#include "support/mistakes.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "io/write/text_writer.hpp"
#include "setter/boards/ground.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"

namespace game::testing {
namespace {

using Cells = std::vector<Cell>;

// This is a position in which the ball has a choice. A mistake is made only there, which is the
// hardest case for a test to catch.
struct Fork {
  const Board& rest;
  Cell ball;
  Cells left;

  bool is_beside_the_ball(Cell cell) const {
    return std::any_of(all_directions.begin(), all_directions.end(),
                       [&](Direction side) { return rest.neighbour(ball, side) == cell; });
  }
  int count_dead_ends(bool ball_is_a_way_in, int colour = -1) const {
    return static_cast<int>(std::count_if(left.begin(), left.end(), [&](Cell cell) {
      const bool has_ball = ball_is_a_way_in && is_beside_the_ball(cell);
      return rest.count_empty_neighbours(cell) + (has_ball ? 1 : 0) <= 1 &&
             (colour < 0 || rest.colour(cell) == colour);
    }));
  }
  int end_colour() const { return (rest.colour(ball) + size_of(left)) % 2; }
};

struct Program {
  std::function<bool(Cell)> may_start = [](Cell) { return true; };
  std::function<bool(const Fork&)> gives_up = [](const Fork&) { return false; };
  std::function<bool(const Fork&, Direction)> skips = [](const Fork&, Direction) { return false; };
  std::array<Direction, 4> moves = all_directions;
  int cuts_too_early_by = 0;
  bool stops_at_first_win_of_a_start = false;
  bool stops_at_first_start_that_wins = false;
  bool keeps_last_start_that_wins = false;
};

class Search {
 public:
  Search(Board board, Program program) : rest_(std::move(board)), program_(std::move(program)) {}

  int answer() {
    int answer = -1;
    for (const Cell start : rest_.empty_cells()) {
      if (!program_.may_start(start)) continue;
      if (program_.keeps_last_start_that_wins) best_ = no_route;
      has_won_ = false;
      rest_.set_empty(start, false);
      search(start, 0, rest_.count_empty_cells());
      rest_.set_empty(start, true);
      if (has_won_) answer = best_;
      if (has_won_ && program_.stops_at_first_start_that_wins) break;
    }
    return answer;
  }

 private:
  static constexpr int no_route = 1000;

  void search(Cell ball, int rolls, int cells_left) {  // NOLINT(misc-no-recursion)
    if (rolls + program_.cuts_too_early_by >= best_) return;
    if (has_won_ && program_.stops_at_first_win_of_a_start) return;
    if (cells_left == 0) {
      best_ = rolls;
      has_won_ = true;
      return;
    }
    const bool is_fork = rolls > 0 && rest_.count_empty_neighbours(ball) > 1;
    const Fork fork{rest_, ball, is_fork ? rest_.empty_cells() : Cells()};
    // The test of dead ends is the sound one, and only saves time.
    if (is_fork && (fork.count_dead_ends(true) > 1 || program_.gives_up(fork))) return;
    for (const Direction move : program_.moves) {
      if (is_fork && program_.skips(fork, move)) continue;
      Cell stop = ball;
      int length = 0;
      for (; rest_.is_empty(rest_.neighbour(stop, move)); ++length)
        rest_.set_empty(stop = rest_.neighbour(stop, move), false);
      if (length > 0) search(stop, rolls + 1, cells_left - length);
      for (; stop != ball; stop = rest_.neighbour(stop, opposite(move)))
        rest_.set_empty(stop, true);
    }
  }

  Board rest_;
  Program program_;
  int best_ = no_route;
  bool has_won_ = false;
};

using Programs = std::map<std::string, Program>;

void add_wrong_starts(Programs& programs, const Board& board) {
  Cells ends = board.empty_cells();
  const auto ways = [&board](Cell cell) { return board.count_empty_neighbours(cell); };
  ends.erase(std::remove_if(ends.begin(), ends.end(), [&](Cell cell) { return ways(cell) != 1; }),
             ends.end());
  const auto add = [&](const char* mistake, const std::function<bool(Cell)>& may_start) {
    programs[mistake].may_start = may_start;
  };
  add("it starts only beside a wall", [=](Cell cell) { return ways(cell) < 4; });
  add("it starts only on the rim", [&board](Cell cell) {
    const Position at = board.position_of(cell);
    return at.row == 1 || at.column == 1 || at.row == board.height() || at.column == board.width();
  });
  add("it starts at a dead end", [=](Cell cell) { return ends.empty() || ways(cell) == 1; });
  add("it never starts at a lone dead end",
      [=](Cell cell) { return ends.size() != 1 || ways(cell) != 1; });
  add("it tries the first of two dead ends",
      [=](Cell cell) { return ends.size() != 2 || cell == ends.front(); });
  add("it tries the last of two dead ends",
      [=](Cell cell) { return ends.size() != 2 || cell == ends.back(); });
  add("it refuses a board with two dead ends", [=](Cell) { return ends.size() < 2; });
  add("it starts only in the upper half",
      [&board](Cell cell) { return 2 * board.position_of(cell).row <= board.height() + 1; });
  add("it starts only in the left half",
      [&board](Cell cell) { return 2 * board.position_of(cell).column <= board.width() + 1; });
}

void add_wrong_colours(Programs& programs, const Board& board) {
  const Cells cells = board.empty_cells();
  const auto colour = [&board](Cell cell) { return board.colour(cell); };
  int surplus = 0;
  int stripes = 0;
  for (const Cell cell : cells) {
    surplus += colour(cell) == 0 ? 1 : -1;
    stripes += board.position_of(cell).column % 2 == 0 ? 1 : -1;
  }
  const auto add = [&](const std::string& mistake, const std::function<bool(Cell)>& may_start) {
    programs[mistake].may_start = may_start;
  };
  const std::map<std::string, int> colours{{"dark", 0},
                                           {"light", 1},
                                           {"the first cell's", colour(cells.front())},
                                           {"the last cell's", colour(cells.back())}};
  for (const auto& [name, chosen] : colours) {
    const auto has_it = [=, chosen = chosen](Cell cell) { return colour(cell) == chosen; };
    add("in a tie it tries only " + name, [=](Cell cell) { return surplus != 0 || has_it(cell); });
  }
  for (const int refused : {-1, 0, 1})
    add("it refuses a surplus of " + std::to_string(refused),
        [=](Cell) { return surplus != refused; });
  add("it starts on the rarer colour",
      [=](Cell cell) { return surplus == 0 || colour(cell) == (surplus > 0 ? 1 : 0); });
  add("it counts the obstacles' colours too",
      [=, area = board.height() * board.width()](Cell cell) {
        return area % 2 == 0 || colour(cell) == 0;
      });
  add("it colours in stripes", [=](Cell) { return std::abs(stripes) <= 1; });
}

void add_wrong_dead_ends_and_splits(Programs& programs) {
  const auto add = [&](const char* mistake, const std::function<bool(const Fork&)>& gives_up) {
    programs[mistake].gives_up = gives_up;
  };
  add("it allows no dead end", [](const Fork& fork) { return fork.count_dead_ends(true) > 0; });
  add("it forgets that the ball is a way in",
      [](const Fork& fork) { return fork.count_dead_ends(false) > 1; });
  add("it forgets that the ball is a way in, and looks at the colour",
      [](const Fork& fork) { return fork.count_dead_ends(false, 1 - fork.end_colour()) > 0; });
  add("it expects the other colour at the end",
      [](const Fork& fork) { return fork.count_dead_ends(true, fork.end_colour()) > 0; });
  add("it takes a fork at the rim for a split", [](const Fork& fork) {
    const Position at = fork.rest.position_of(fork.ball);
    return at.row == 1 || at.column == 1 || at.row == fork.rest.height() ||
           at.column == fork.rest.width();
  });
  programs["it always enters a neighbour with one way on"].skips = [](const Fork& fork,
                                                                      Direction move) {
    const auto is_narrow = [&](Direction side) {
      return fork.rest.count_empty_neighbours(fork.rest.neighbour(fork.ball, side)) == 1;
    };
    return is_narrow(opposite(move)) && !is_narrow(move);
  };
}

void add_wrong_cuts(Programs& programs) {
  programs["it cuts one roll too early"].cuts_too_early_by = 1;
  programs["it stops at the first start that wins"].stops_at_first_start_that_wins = true;
  programs["it keeps the last start that wins"].keeps_last_start_that_wins = true;
  programs["it leaves a start at its first win"].stops_at_first_win_of_a_start = true;
  Program& anticlockwise = programs["it leaves a start at its first win, turning the other way"];
  anticlockwise.stops_at_first_win_of_a_start = true;
  std::reverse(anticlockwise.moves.begin(), anticlockwise.moves.end());
}

int answer_within(const Board& board, int height, int width) {
  return answer_of(solve(board_empty_where(height, width, [&](int row, int column) {
    return board.contains({row, column}) && board.is_empty(board.cell_at({row, column}));
  })));
}

int answer_with_sides_swapped(const Board& board) {
  std::string cells = board_text(board);
  cells.erase(0, cells.find('\n'));
  cells.erase(std::remove(cells.begin(), cells.end(), '\n'), cells.end());
  return answer_of(solve(board_empty_where(board.width(), board.height(), [&](int row, int column) {
    return cells[(row - 1) * board.height() + column - 1] == '.';
  })));
}

}  // namespace

int students_answer(const Board& board) { return Search(board, {}).answer(); }

std::map<std::string, int> mistaken_answers(const Board& board) {
  const int right = answer_of(solve(board));
  int lone_cells = 0;
  for (const Cell cell : board.empty_cells())
    lone_cells += board.count_empty_neighbours(cell) == 0 ? 1 : 0;
  std::map<std::string, int> answers{
      {"it swaps the height and the width", answer_with_sides_swapped(board)},
      {"it takes 100 for infinity", right < 100 ? right : -1},
      {"a lone cell wins", lone_cells > 0 ? 0 : right},
      {"a board with no roll wins", lone_cells == board.count_empty_cells() ? 0 : right},
      {"it loses row 30", answer_within(board, 29, 30)},
      {"it loses column 30", answer_within(board, 30, 29)}};

  // The searches would be slow on a large board, so they are counted as right there.
  constexpr int most_cells = 100;
  Programs programs;
  add_wrong_starts(programs, board);
  add_wrong_colours(programs, board);
  add_wrong_dead_ends_and_splits(programs);
  add_wrong_cuts(programs);
  for (const auto& [mistake, program] : programs) {
    const bool is_small = board.count_empty_cells() <= most_cells;
    answers[mistake] = is_small ? Search(board, program).answer() : right;
  }
  return answers;
}

}  // namespace game::testing
