#pragma once

#include <vector>

#include "solver/findings.hpp"
#include "solver/options.hpp"
#include "solver/order/facts.hpp"
#include "solver/order/learning/learner.hpp"
#include "solver/seat.hpp"

namespace game {

// One cell starts the route and one ends it, on the colours that the board allows.
//
// The cells that may be tips are gathered into parts, and those into larger parts. Like a cell, a
// part has a group of variables, which say that the start, or the end, is in it. So the search can
// guess and learn about a whole part at once, and it is quickest when it guesses these first.
class TipRules {
 public:
  TipRules(const Board& board, const Prunings& prunings, const Findings& findings,
           Learner& learner);

  // How many variables it may need, after those of the Facts.
  static int variables(const Board& board, const Findings& findings);

  // Whether the literal says that a tip is in a cell, or speaks of a part.
  bool reads(Literal literal) const {
    constexpr unsigned literals_per_cell = Assignment::literals_per_group * Facts::groups_per_cell;
    return (static_cast<unsigned>(literal) % literals_per_cell | 2U) == 2 ||
           Facts::group_of(literal) >= first_part_;
  }
  // Takes up such a literal when it has become true. False on a conflict.
  bool notice(Assignment& assignment, Literal literal) const;

  // Literals that keep the start out of the parts that other seats begin with.
  std::vector<Literal> starts_of_others(Seat seat) const;

 private:
  using Iterator = std::vector<Position>::iterator;

  int gather(const Board& board, Iterator first, Iterator last, Learner& learner);
  static Iterator halve(Iterator first, Iterator last);

  // A part or a cell is named by its group. Those of the parts come after those of the Facts.
  int first_part_;
  // The part with all the candidates, or one for each colour.
  std::vector<int> wholes_;
  Table<int, int> part_around_;
  // The members of each part, part after part, and where those of each part begin.
  Table<int, int> members_;
  Table<int, int> first_member_;
};

}  // namespace game
