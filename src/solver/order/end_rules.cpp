#include "solver/order/end_rules.hpp"

#include <algorithm>
#include <array>

#include "solver/colours.hpp"

namespace game {
namespace {

class Halving {
 public:
  Halving(const Board& board, Learner& learner)
      : learner_(learner), board_(board), next_variable_(Facts::variables(board)) {}

  // A literal that is true when one of the cells has the fact. No two of them can have it.
  Literal one_of(std::vector<Position> cells, Literal (*fact)(Cell)) {
    fact_ = fact;
    return one_in(cells.begin(), cells.end());
  }

 private:
  using Iterator = std::vector<Position>::iterator;

  // The depth is the logarithm of the number of cells.
  Literal one_in(Iterator first, Iterator last) {  // NOLINT(misc-no-recursion)
    if (last - first == 1) return fact_(board_.cell_at(*first));
    const Iterator middle = halve(first, last);
    const Literal a = one_in(first, middle);
    const Literal b = one_in(middle, last);
    const Literal either = affirm(static_cast<Variable>(next_variable_++));
    require({~a, either});
    require({~b, either});
    require({~a, ~b});
    require({~either, a, b});
    learner_.allow_guess(either);
    return either;
  }

  // Cuts across the longer extent, so that parts stay compact.
  static Iterator halve(Iterator first, Iterator last) {
    Position low = *first;
    Position high = *first;
    std::for_each(first, last, [&](Position cell) {
      low = {std::min(low.row, cell.row), std::min(low.column, cell.column)};
      high = {std::max(high.row, cell.row), std::max(high.column, cell.column)};
    });
    const bool by_row = high.row - low.row >= high.column - low.column;
    return std::stable_partition(first, last, [&](Position cell) {
      return by_row ? 2 * cell.row < low.row + high.row
                    : 2 * cell.column < low.column + high.column;
    });
  }

  void require(std::initializer_list<Literal> literals) {
    clause_.assign(literals);
    learner_.require(clause_);
  }

  Learner& learner_;
  const Board& board_;
  int next_variable_;
  Literal (*fact_)(Cell) = nullptr;
  std::vector<Literal> clause_;
};

}  // namespace

int end_rule_variables(const Board& board) { return 2 * size_of(board.empty_cells()); }

void require_one_start_and_one_end(const Board& board, const Prunings& prunings, Learner& learner) {
  const Colours colours(board);
  std::array<std::vector<Position>, 2> candidates;
  for (const Cell cell : board.empty_cells()) {
    const int colour = board.colour(cell);
    if (prunings.colours && !colours.may_start_or_end_on(colour)) {
      learner.require({~Facts::is_tip(cell)});
    } else {
      const bool apart = prunings.colours && colour != colours.commoner();
      candidates[apart ? 1 : 0].push_back(board.position_of(cell));
    }
  }

  Halving halving(board, learner);
  const Literal start = halving.one_of(candidates[0], Facts::starts);
  const Literal end = halving.one_of(candidates[0], Facts::ends);
  if (candidates[1].empty()) {
    learner.require({start});
    learner.require({end});
    return;
  }
  // One colour has the start, and the other has the end.
  const Literal other_start = halving.one_of(candidates[1], Facts::starts);
  const Literal other_end = halving.one_of(candidates[1], Facts::ends);
  for (const Literal excluded : {end, other_start}) {
    for (const Literal chosen : {start, other_end}) {
      learner.require({chosen, excluded});
      learner.require({~chosen, ~excluded});
    }
  }
}

}  // namespace game
