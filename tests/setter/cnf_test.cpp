#include "setter/cnf/cnf.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <sstream>

#include "base/failure.hpp"
#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/ground.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace game::testing {
namespace {

// The plainest SAT solver that is quick enough. It backtracks, and whenever a clause has only one
// literal left that can be true, it makes that literal true.
class Dpll {
 public:
  explicit Dpll(const std::string& dimacs) {
    std::istringstream text(dimacs.substr(dimacs.find("\np cnf ") + 7));
    std::size_t clauses = 0;
    text >> variables_ >> clauses;
    values_.resize(variables_ + 1);
    clauses_.resize(clauses);
    std::size_t index = 0;
    for (int literal = 0; text >> literal; index += literal == 0 ? 1 : 0) {
      if (literal == 0) continue;
      clauses_.at(index).push_back(literal);
      clauses_with_[literal].push_back(index);
    }
    REQUIRE(index == clauses);
  }

  bool is_true(int literal) const { return values_.at(std::abs(literal)) == literal; }

  bool solve() {
    for (const std::vector<int>& clause : clauses_) {
      if (!follow(clause)) return false;
    }
    return decide_from(1);
  }
  bool solve_with(int literal) { return assign(literal) && solve(); }

 private:
  // NOLINTBEGIN(misc-no-recursion)
  bool follow(const std::vector<int>& clause) {
    int open = 0;
    for (const int literal : clause) {
      if (is_true(-literal)) continue;
      if (is_true(literal) || open != 0) return true;
      open = literal;
    }
    return open != 0 && assign(open);
  }

  bool assign(int literal) {
    values_[std::abs(literal)] = literal;
    const std::vector<std::size_t>& shortened = clauses_with_[-literal];
    return std::all_of(shortened.begin(), shortened.end(),
                       [&](std::size_t index) { return follow(clauses_[index]); });
  }

  bool decide_from(int variable) {
    while (variable <= variables_ && values_[variable] != 0) ++variable;
    if (variable > variables_) return true;
    const std::vector<int> before = values_;
    if (assign(variable) && decide_from(variable)) return true;
    values_ = before;
    return assign(-variable) && decide_from(variable);
  }
  // NOLINTEND(misc-no-recursion)

  int variables_ = 0;
  std::vector<std::vector<int>> clauses_;
  std::map<int, std::vector<std::size_t>> clauses_with_;
  std::vector<int> values_;
};

// The formula's opening comments give this numbering.
int start_variable(const Board& board, Cell cell) {
  const Position at = board.position_of(cell);
  return 5 * ((at.row - 1) * board.width() + at.column - 1) + 1;
}

Route route_in(const Dpll& model, const Board& board) {
  Cell ball = no_cell;
  for (const Cell cell : board.empty_cells())
    ball = model.is_true(start_variable(board, cell)) ? cell : ball;
  Route route{board.position_of(ball), {}};
  for (int steps = 1; steps < board.count_empty_cells(); ++steps) {
    int way = 0;
    while (way < 3 && !model.is_true(start_variable(board, ball) + 1 + way)) ++way;
    if (route.moves.empty() || route.moves.back() != all_directions[way])
      route.moves.push_back(all_directions[way]);
    ball = board.neighbour(ball, all_directions[way]);
  }
  return route;
}

void check_formula(const Board& board, Lemmas lemmas) {
  CAPTURE(board_text(board), lemmas);
  const int rolls = brute_force(board);
  CHECK(Dpll(cnf_text(board, std::nullopt, lemmas)).solve() == (rolls >= 0));
  if (rolls < 0) return;
  if (rolls > 0) CHECK_FALSE(Dpll(cnf_text(board, rolls - 1, lemmas)).solve());
  Dpll model(cnf_text(board, rolls, lemmas));
  REQUIRE(model.solve());
  const Route route = route_in(model, board);
  CHECK(replay(board, route).verdict == Verdict::wins);
  CHECK(route.rolls() == rolls);
}

}  // namespace

TEST_CASE("the formula agrees with the brute force and its model is a route") {
  for (int bits = 0; bits < 512; ++bits) {
    const Board board = board_empty_where(
        3, 3, [&](int row, int column) { return (bits >> (3 * row + column - 4) & 1) != 0; });
    check_formula(board, Lemmas::included);
    check_formula(board, Lemmas::left_out);
  }
  for (std::uint64_t seed = 1; seed <= 120; ++seed)
    check_formula(varied_board(seed, 6), Lemmas::included);
  // Without the lemmas, this simple solver is far slower.
  for (std::uint64_t seed = 1; seed <= 60; ++seed)
    check_formula(varied_board(seed, 4), Lemmas::left_out);
}

TEST_CASE("the formula allows each start that wins and no other") {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    const Board board = varied_board(seed, 5);
    CAPTURE(board_text(board));
    const std::string text = cnf_text(board, std::nullopt, Lemmas::included);
    for (const Cell start : board.empty_cells()) {
      CHECK(Dpll(text).solve_with(start_variable(board, start)) ==
            (brute_force_from(board, start) >= 0));
    }
  }
}

TEST_CASE("a board past the formula's limit is refused") {
  CHECK_THAT(cnf_text(Board(60, 60), 5, Lemmas::included), mentions("\np cnf "));
  CHECK_THROWS_AS(cnf_text(Board(60, 61), 5, Lemmas::included), Failure);
}

}  // namespace game::testing
