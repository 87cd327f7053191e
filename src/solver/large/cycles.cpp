#include "solver/large/cycles.hpp"

namespace game {
namespace {

// The edges of the board, directed from earlier to later.
class TimeGraph {
 public:
  TimeGraph(const Board& board, const Domains& domains)
      : rest_(board), variables_(board), domains_(domains) {}

  // Removes the cells that have no earlier neighbour left, over and over. Each cell that stays has
  // one, so a walk back in time from there must come to a cycle. Gives no_cell if none stays.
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
  std::vector<Literal> ways_out_of_cycle_through(Cell origin) const {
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
    std::vector<Literal> ways_out;
    Cell cell = origin;
    do {
      ways_out.push_back(
          {variables_.edge(cell, towards_origin[cell]), away_from(1 - rest_.colour(cell))});
      cell = rest_.neighbour(cell, towards_origin[cell]);
    } while (cell != origin);
    return ways_out;
  }

 private:
  bool is_earlier(Cell cell, Direction side) const {
    return rest_.is_empty(rest_.neighbour(cell, side)) &&
           (domains_[variables_.edge(cell, side)] & away_from(rest_.colour(cell))) == 0;
  }

  Cell an_earlier_neighbour(Cell cell) const {
    for (const Direction side : all_directions) {
      if (is_earlier(cell, side)) return rest_.neighbour(cell, side);
    }
    return no_cell;
  }

  Board rest_;
  Variables variables_;
  const Domains& domains_;
};

}  // namespace

std::vector<Literal> ways_out_of_a_cycle(const Board& board, const Domains& domains, Pacer& pacer) {
  TimeGraph graph(board, domains);
  const Cell cell = graph.cell_on_a_cycle(pacer);
  if (cell == no_cell) return {};
  return graph.ways_out_of_cycle_through(cell);
}

}  // namespace game
