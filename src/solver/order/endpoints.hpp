#pragma once

#include <vector>

#include "sat/cdcl.hpp"
#include "solver/options.hpp"
#include "solver/order/variables.hpp"
#include "solver/portfolio/incumbent.hpp"
#include "solver/presolve/presolve.hpp"

namespace game {

// One cell starts the route and one ends it, on the colours that the board allows.
//
// The cells that may be endpoints are gathered into regions, and those into larger regions. Like a
// cell, a region has a group of variables, which say that the start, or the end, is in it. So the
// search can decide and learn about a whole region at once, and it is quickest when it decides
// these first.
class EndpointPropagator final : public Propagator {
 public:
  EndpointPropagator(const Board& board, const Prunings& prunings, const Presolve& presolve,
                     Cdcl& cdcl, Pacer& pacer);

  // How many variables it may need, after those of the cells and edges.
  static int count_variables(const Board& board, const Presolve& presolve);

  bool propagate(Assignment& assignment) override;

  // Literals that keep the start out of the regions that other workers begin with.
  std::vector<Literal> starts_of_others(Share share) const;

 private:
  using Iterator = std::vector<Position>::iterator;

  bool notice(Assignment& assignment, Literal literal) const;
  int gather(const Board& board, Iterator first, Iterator last, Cdcl& cdcl, Pacer& pacer);
  static Iterator halve(Iterator first, Iterator last);

  // A region or a cell is named by its group. Those of the regions come after the board's.
  int first_region_;
  // The region with all the candidates, or one for each colour.
  std::vector<int> wholes_;
  Table<int, int> region_around_;
  // The members of each region, region after region, and where those of each region begin.
  Table<int, int> members_;
  Table<int, int> first_member_;
};

}  // namespace game
