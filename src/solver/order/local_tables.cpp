#include "solver/order/local_tables.hpp"

namespace game {
namespace {

using Row = TableConstraint::Row;

Literal holds_if(bool condition, Literal literal) { return condition ? literal : ~literal; }

// The start is earlier than all its neighbours and has one step out. The end is later, with one in.
Row endpoint_row(const Variables& variables, Cell cell, bool is_start, Direction crossed) {
  Row row{
      literal_of(Variables::of(cell), is_start ? Variables::start_alone : Variables::end_alone)};
  for (const Direction side : all_directions) {
    row.push_back(holds_if(is_start, variables.later(cell, side)));
    row.push_back(holds_if(side == crossed, variables.crosses(cell, side)));
  }
  return row;
}

// Any other cell has one step in and one out. The ball comes in heading one way, and leaves
// another.
void add_passing_rows(std::vector<Row>& rows, const Variables& variables, Cell cell,
                      Direction ahead, Direction out, bool allows_saddles) {
  Row row{~Variables::is_endpoint(cell), variables.steps_in(cell, opposite(ahead)),
          variables.steps_out(cell, out)};
  for (const Direction side : all_directions) {
    if (side != opposite(ahead) && side != out) row.push_back(~variables.crosses(cell, side));
  }
  const auto add = [&](Literal one, Literal another) {
    rows.push_back(row);
    rows.back().insert(rows.back().end(), {one, another});
  };
  if (out == ahead) return rows.push_back(row);

  // It turns only where the cell ahead is earlier, or is an obstacle. If it is earlier, so is the
  // one behind the turn, or time would have a saddle here (see faces.hpp).
  const Literal later_behind = variables.later(cell, opposite(out));
  const Literal earlier_ahead = ~variables.later(cell, ahead);
  add(earlier_ahead, ~later_behind);
  add(allows_saddles ? earlier_ahead : literal_of(variables.edge(cell, ahead), 0), later_behind);
}

// A walk round a block, with a bit for each edge along which time rises, and for each that is a
// step.
struct BlockWalk {
  unsigned rises;
  unsigned steps;

  bool rises_at(unsigned edge) const { return (rises >> edge % 4 & 1U) != 0; }
  bool steps_at(unsigned edge) const { return (steps >> edge % 4 & 1U) != 0; }

  bool is_possible() const {
    for (unsigned edge = 0; edge < 4; ++edge) {
      const bool goes_through = rises_at(edge) == rises_at(edge + 1);
      // A cell has one step in and one out. With both outside the block it would be a turn between
      // an earlier and a later neighbour, which no row of the cell's own table allows.
      if (steps_at(edge) == steps_at(edge + 1) && steps_at(edge) != goes_through) return false;
    }
    // No side is stepped all along, unless the other is a single edge (see faces.hpp).
    const auto is_too_quick = [&](unsigned side, unsigned other) {
      return (side & ~steps) == 0 && has_several(other);
    };
    const unsigned falls = ~rises & 15U;
    return !is_too_quick(rises, falls) && !is_too_quick(falls, rises);
  }
};

Direction heading(unsigned edge) { return turned(Direction::right, edge); }

Row block_row(const Variables& variables, const std::array<Cell, 4>& corners, BlockWalk walk,
              bool with_steps) {
  Row row;
  for (unsigned edge = 0; edge < 4; ++edge) {
    row.push_back(holds_if(walk.rises_at(edge), variables.later(corners[edge], heading(edge))));
    if (!with_steps) continue;
    row.push_back(holds_if(walk.steps_at(edge), variables.crosses(corners[edge], heading(edge))));
  }
  return row;
}

}  // namespace

TableConstraint cell_table(const Board& board, const Prunings& prunings) {
  const Variables variables(board);
  const Cell cell = board.cell_at({1, 1});
  std::vector<Variable> slots{Variables::of(cell)};
  std::vector<Row> rows;
  for (const Direction side : all_directions) {
    slots.push_back(variables.edge(cell, side));
    for (const bool is_start : {true, false})
      rows.push_back(endpoint_row(variables, cell, is_start, side));
    for (const Direction out : {side, left_of(side), right_of(side)})
      add_passing_rows(rows, variables, cell, side, out, !prunings.saddles);
  }
  return {slots, rows, Variables::a_gap};
}

TableConstraint block_table(const Board& board, const Prunings& prunings,
                            const TableConstraint& cells) {
  const Variables variables(board);
  // Clockwise, each with the edge that leads on from it.
  const std::array<Cell, 4> corners{
      {board.cell_at({1, 1}), board.cell_at({1, 2}), board.cell_at({2, 2}), board.cell_at({2, 1})}};
  std::vector<Variable> slots;
  for (unsigned edge = 0; edge < 4; ++edge)
    slots.push_back(variables.edge(corners[edge], heading(edge)));

  const bool knows_steps = blocks_know_steps(prunings);
  std::vector<Row> rows;
  // Time cannot rise all the way round, nor fall, and it has no saddle.
  for (BlockWalk walk{1, 0}; walk.rises < 15; ++walk.rises) {
    if (prunings.saddles && (walk.rises == 0b0101 || walk.rises == 0b1010)) continue;
    for (walk.steps = 0; walk.steps < (knows_steps ? 16 : 1); ++walk.steps) {
      if (knows_steps && !walk.is_possible()) continue;
      rows.push_back(block_row(variables, corners, walk, knows_steps));
    }
  }
  TableConstraint table(slots, rows, 0);
  for (const Cell corner : corners)
    table.join(cells, index_of(Variables::of(corner)) - index_of(slots.front()));
  return table;
}

}  // namespace game
