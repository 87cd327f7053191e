#include "solver/order/local_rules.hpp"

#include "solver/order/local_clauses.hpp"

namespace game {
namespace {

int block_place(Cell corner) { return Facts::cell_group(corner) + Facts::of_right_edge; }

Stencil<5> make_cell_stencil(const Board& board, const Prunings& prunings, Assignment& assignment) {
  const Facts facts(board);
  const Cell cell = board.cell_at({1, 1});
  std::array<int, 5> groups{{Facts::cell_group(cell)}};
  for (const Direction side : all_directions) {
    groups[1 + index_of(side)] = facts.edge_group(cell, side);
  }
  return {assignment, groups[0], groups, cell_clauses(facts, cell, prunings)};
}

Stencil<4> make_block_stencil(const Board& board, const Prunings& prunings,
                              Assignment& assignment) {
  const Facts facts(board);
  const Cell corner = board.cell_at({1, 1});
  const Cell across = board.cell_at({2, 2});
  const std::array<int, 4> groups{
      {facts.edge_group(corner, Direction::right), facts.edge_group(corner, Direction::down),
       facts.edge_group(across, Direction::up), facts.edge_group(across, Direction::left)}};
  return {assignment, block_place(corner), groups, block_clauses(board, corner, prunings)};
}

// No step crosses into an obstacle, and a clause about its time says nothing.
void preset_wall(Assignment& assignment, const Facts& facts, Cell cell, Direction side) {
  for (const Literal literal :
       {facts.later(cell, side), ~facts.later(cell, side), ~facts.steps_in(cell, side),
        ~facts.steps_out(cell, side), ~facts.crosses(cell, side)}) {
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

LocalRules::LocalRules(const Board& board, const Prunings& prunings, Assignment& assignment)
    : cell_stencil_(make_cell_stencil(board, prunings, assignment)),
      block_stencil_(make_block_stencil(board, prunings, assignment)),
      wants_queueing_(board.grid_size() * Facts::groups_per_cell),
      queue_(wants_queueing_.size()) {
  const int across = Facts::groups_per_cell;
  const int down = Facts::groups_per_cell * board.offset(Direction::down);
  // An edge is read by the two cells that it joins and the two blocks that it separates.
  readers_[Facts::of_right_edge] = {{-1, across - 1, 0, -down}};
  readers_[Facts::of_lower_edge] = {{-2, down - 2, -1, -across - 1}};

  const Facts facts(board);
  for (const Cell cell : board.empty_cells()) {
    for (const Direction side : all_directions) {
      if (!board.is_empty(board.neighbour(cell, side))) preset_wall(assignment, facts, cell, side);
    }
    wants_queueing_[Facts::cell_group(cell)] = 1;
    enqueue(Facts::cell_group(cell));
    if (begins_block(board, cell)) wants_queueing_[block_place(cell)] = 1;
  }
}

bool LocalRules::propagate(Assignment& assignment) {
  while (!is_idle()) {
    const int place = queue_[head_++];
    wants_queueing_[place] = 1;
    const bool is_cell = static_cast<unsigned>(place) % Facts::groups_per_cell == Facts::of_cell;
    if (!(is_cell ? cell_stencil_.propagate(assignment, place)
                  : block_stencil_.propagate(assignment, place))) {
      return false;
    }
  }
  head_ = tail_ = 0;
  return true;
}

void LocalRules::clear_queue() {
  while (!is_idle()) wants_queueing_[queue_[head_++]] = 1;
  head_ = tail_ = 0;
}

}  // namespace game
