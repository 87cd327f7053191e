#pragma once

#include <vector>

#include "solver/large/patch.hpp"

namespace game {

// Finds cycles in time without reading the whole board again for each.
//
// The steps that probing has settled form long chains, and the ball covers a chain in one go. So an
// edge between two chains says which of them comes first as a whole. That leaves a small graph,
// with a node for each chain. Some of its arcs are settled, and the others depend on an open edge.
class TimeGraph {
 public:
  struct Cycle {
    // Each of these would turn round one open edge of the cycle, so every route meets one of them.
    std::vector<Literal> ways_out;
    Position place;
  };

  TimeGraph(const Board& board, const Domains& settled, Pacer& pacer);

  // Looks for a short cycle, given the values that the open edges have now. False if there is none.
  bool find_cycle(const Domains& chosen, Cycle& cycle) const;
  int count_arcs() const { return arcs_; }

 private:
  // An arc leads back in time. It has the literal that would turn its edge round, and it is present
  // when the chosen values make that literal false. For a settled arc the literal is always false.
  struct Arc {
    int earlier_chain;
    Literal way_out;
  };

  void add_chain(Cell first, Table<Cell, int>& chain_of, Pacer& pacer);
  void add_arc(int later_chain, Arc arc);
  int chain_on_a_cycle(const Domains& chosen) const;

  const Board& board_;
  const Variables variables_{board_};
  const Domains& settled_;
  // Chains are numbered from 1.
  Table<int, std::vector<Arc>> arcs_from_{1};
  int arcs_ = 0;
};

}  // namespace game
