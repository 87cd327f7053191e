#include "solver/order/cycles.hpp"

namespace game {
namespace {

// The edges of the board, directed from earlier to later.
class TimeGraph {
 public:
  TimeGraph(const Board& board, const std::function<bool(Literal)>& is_false)
      : rest_(board), variables_(board), is_false_(is_false) {}

  // Removes the cells with no earlier neighbour left, over and over. Each that stays has one, so
  // walking back from it must come to a cycle.
  Cell cell_on_a_cycle(Pacer& pacer) {
    const std::vector<Cell> cells = rest_.empty_cells();
    for (std::vector<Cell> pending = cells; !pending.empty();) {
      const Cell cell = pending.back();
      pending.pop_back();
      pacer.step();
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
    return rest_.is_empty(rest_.neighbour(cell, side)) && is_false_(variables_.later(cell, side));
  }

  Cell an_earlier_neighbour(Cell cell) const {
    for (const Direction side : all_directions) {
      if (is_earlier(cell, side)) return rest_.neighbour(cell, side);
    }
    return no_cell;
  }

  Board rest_;
  Variables variables_;
  const std::function<bool(Literal)>& is_false_;
};

}  // namespace

std::vector<Literal> clause_against_a_cycle(const Board& board,
                                            const std::function<bool(Literal)>& is_false,
                                            Pacer& pacer) {
  TimeGraph graph(board, is_false);
  const Cell cell = graph.cell_on_a_cycle(pacer);
  if (cell == no_cell) return {};
  return graph.forbid_shortest_cycle_through(cell);
}

bool CyclePropagator::accept(Assignment& assignment) {
  Pacer never_pausing;
  const std::vector<Literal> clause = clause_against_a_cycle(
      board_, [&](Literal literal) { return assignment.is_false(literal); }, never_pausing);
  return clause.empty() || assignment.fail(clause);
}

}  // namespace game
