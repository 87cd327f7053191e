#include "solver/order/cycles.hpp"

namespace game {
namespace {

// The edges of the board, directed from earlier to later.
class TimeGraph {
 public:
  TimeGraph(const Board& board, const Assignment& assignment)
      : rest_(board), variables_(board), assignment_(assignment) {}

  // Removes the cells with no earlier neighbour left, over and over. Each that stays has one, so
  // walking back from it must come to a cycle.
  Cell cell_on_a_cycle() {
    const std::vector<Cell> cells = rest_.empty_cells();
    for (std::vector<Cell> pending = cells; !pending.empty();) {
      const Cell cell = pending.back();
      pending.pop_back();
      if (!rest_.is_empty(cell) || an_earlier_neighbour(cell) != no_cell) continue;
      rest_.set_empty(cell, false);
      for (const Direction side : all_directions) pending.push_back(rest_.neighbour(cell, side));
    }
    const std::vector<Cell> left = rest_.empty_cells();
    if (left.empty()) return no_cell;
    Cell cell = left.front();
    for (std::size_t steps = 0; steps < left.size(); ++steps) cell = an_earlier_neighbour(cell);
    return cell;
  }

  // Searches breadth first, back in time, until it meets the cell again.
  std::vector<Literal> forbid_shortest_cycle_through(Cell origin) const {
    Table<Cell, Flag> reached(rest_.grid_size(), no);
    Table<Cell, Direction> towards_origin(rest_.grid_size());
    std::vector<Cell> queue{origin};
    for (std::size_t next = 0; reached[origin] == no; ++next) {
      for (const Direction side : all_directions) {
        const Cell earlier = rest_.neighbour(queue[next], side);
        if (!is_earlier(queue[next], side) || reached[earlier] == yes) continue;
        reached[earlier] = yes;
        towards_origin[earlier] = opposite(side);
        queue.push_back(earlier);
      }
    }
    std::vector<Literal> clause;
    Cell cell = origin;
    do {
      clause.push_back(~variables_.later(cell, towards_origin[cell]));
      cell = rest_.neighbour(cell, towards_origin[cell]);
    } while (cell != origin);
    return clause;
  }

 private:
  bool is_earlier(Cell cell, Direction side) const {
    return rest_.is_empty(rest_.neighbour(cell, side)) &&
           assignment_.is_false(variables_.later(cell, side));
  }

  Cell an_earlier_neighbour(Cell cell) const {
    for (const Direction side : all_directions) {
      if (is_earlier(cell, side)) return rest_.neighbour(cell, side);
    }
    return no_cell;
  }

  Board rest_;
  Variables variables_;
  const Assignment& assignment_;
};

}  // namespace

bool CyclePropagator::accept(Assignment& assignment) {
  TimeGraph graph(board_, assignment);
  const Cell cell = graph.cell_on_a_cycle();
  return cell == no_cell || assignment.fail(graph.forbid_shortest_cycle_through(cell));
}

}  // namespace game
