#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle/board.hpp"

namespace game {

// Narrows down where a route's two endpoints, its start and its end, can be.
//
// A route crosses two edges of each cell, but only one of each endpoint. Call a cell short if it
// has fewer than two, so that a route falls short by two in all. Now forget about order and rolls,
// and choose as many edges as possible with at most two at a cell. Every edge joins the two
// chessboard colours, so this is a bipartite matching, and augmenting paths find the largest
// choice.
//
// If even that choice falls short by more than two, no route exists. If it falls short by exactly
// two, every route is such a largest choice. Two largest choices differ by paths that take an edge
// of each in turn. So an endpoint is a cell that is short now, or is reached from one by such a
// path of even length. If the choice does not fall short at all, nothing follows.
class Matching {
 public:
  // This much work is counted each time that the search for a path reaches a cell.
  enum : int { work_per_cell = 3 };

  explicit Matching(const Board& board);

  // Goes on for about `budget` more work. True once the choice is a largest one.
  bool run(std::int64_t budget);
  // Once run() has said true, this marks the cells where a route may start or end.
  Table<Cell, Flag> possible_endpoints();
  std::int64_t work() const { return work_; }

 private:
  struct Place {
    // These are the other ends of the cell's chosen edges, with no_cell for each that it lacks.
    std::array<Cell, 2> partners{};
    Cell reached_from = no_cell;
    int reached_in_search = 0;
  };

  bool is_partner(Cell cell, Cell other) const;
  bool is_short(Cell cell) const { return is_partner(cell, no_cell); }
  bool augment_from(Cell origin);
  bool reach(Cell to, Cell from);
  void flip_path_to(Cell cell);
  void replace_partner(Cell owner, Cell old_partner, Cell new_partner);

  const Board& board_;
  std::vector<Cell> cells_;
  std::size_t cells_done_ = 0;
  // Each cell that is left short is here once for each edge that it lacks.
  std::vector<Cell> short_cells_;
  Table<Cell, Place> places_;
  // These are the cells of the origin's colour that the last search reached.
  std::vector<Cell> queue_;
  int searches_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace game
