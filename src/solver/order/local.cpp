#include "solver/order/local.hpp"

#include "solver/order/local_clauses.hpp"

namespace game {
namespace {

int block_place(Cell corner) { return Variables::cell_group(corner) + Variables::of_right_edge; }

Stencil<5> make_cell_stencil(const Board& board, const Prunings& prunings, Assignment& assignment) {
  const Variables variables(board);
  const Cell cell = board.cell_at({1, 1});
  std::array<int, 5> groups{{Variables::cell_group(cell)}};
  for (const Direction side : all_directions) {
    groups[1 + index_of(side)] = variables.edge_group(cell, side);
  }
  return {assignment, groups[0], groups, cell_clauses(variables, cell, prunings)};
}

Stencil<4> make_block_stencil(const Board& board, const Prunings& prunings,
                              Assignment& assignment) {
  const Variables variables(board);
  const Cell corner = board.cell_at({1, 1});
  const Cell across = board.cell_at({2, 2});
  const std::array<int, 4> groups{{variables.edge_group(corner, Direction::right),
                                   variables.edge_group(corner, Direction::down),
                                   variables.edge_group(across, Direction::up),
                                   variables.edge_group(across, Direction::left)}};
  return {assignment, block_place(corner), groups, block_clauses(board, corner, prunings)};
}

// No step crosses into an obstacle, and a clause about its time says nothing.
void preset_wall(Assignment& assignment, const Variables& variables, Cell cell, Direction side) {
  for (const Literal literal :
       {variables.later(cell, side), ~variables.later(cell, side), ~variables.steps_in(cell, side),
        ~variables.steps_out(cell, side), ~variables.crosses(cell, side)}) {
    assignment.preset(literal);
  }
}

// Whether this cell is the top left of a 2x2 block of empty cells.
bool begins_block(const Board& board, Cell cell) {
  const Cell below = board.neighbour(cell, Direction::down);
  return board.is_empty(cell) && board.is_empty(cell + 1) && board.is_empty(below) &&
         board.is_empty(below + 1);
}

}  // namespace

LocalPropagator::LocalPropagator(const Board& board, const Prunings& prunings,
                                 Assignment& assignment, Pacer& pacer)
    : cell_stencil_(make_cell_stencil(board, prunings, assignment)),
      block_stencil_(make_block_stencil(board, prunings, assignment)),
      wants_queueing_(board.grid_size() * Variables::groups_per_cell),
      queue_(wants_queueing_.size()) {
  const int across = Variables::groups_per_cell;
  const int down = Variables::groups_per_cell * board.offset(Direction::down);
  // An edge is read by the two cells that it joins and the two blocks that it separates.
  readers_[Variables::of_right_edge] = {{-1, across - 1, 0, -down}};
  readers_[Variables::of_lower_edge] = {{-2, down - 2, -1, -across - 1}};

  const Variables variables(board);
  for (const Cell cell : board.empty_cells()) {
    pacer.step();
    for (const Direction side : all_directions) {
      if (!board.is_empty(board.neighbour(cell, side)))
        preset_wall(assignment, variables, cell, side);
    }
    wants_queueing_[Variables::cell_group(cell)] = 1;
    enqueue(Variables::cell_group(cell));
    if (begins_block(board, cell)) wants_queueing_[block_place(cell)] = 1;
  }
}

bool LocalPropagator::propagate(Assignment& assignment) {
  for (; seen_ < assignment.size(); ++seen_) {
    const int group = group_of(assignment[seen_]);
    if (group >= queue_.size()) continue;
    for (const int offset : readers_[static_cast<unsigned>(group) % Variables::groups_per_cell]) {
      enqueue(group + offset);
    }
  }
  while (head_ != tail_) {
    const int place = queue_[head_++];
    wants_queueing_[place] = 1;
    const bool is_cell =
        static_cast<unsigned>(place) % Variables::groups_per_cell == Variables::of_cell;
    if (!(is_cell ? cell_stencil_.propagate(assignment, place)
                  : block_stencil_.propagate(assignment, place))) {
      return false;
    }
  }
  head_ = tail_ = 0;
  return true;
}

void LocalPropagator::backtrack(const Assignment& assignment) {
  Propagator::backtrack(assignment);
  while (head_ != tail_) wants_queueing_[queue_[head_++]] = 1;
  head_ = tail_ = 0;
}

}  // namespace game
