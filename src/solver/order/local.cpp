#include "solver/order/local.hpp"

namespace game {
namespace {

// Whether this cell is the top left of a 2x2 block of empty cells.
bool begins_block(const Board& board, Cell cell) {
  const Cell below = board.neighbour(cell, Direction::down);
  return board.is_empty(cell + 1) && board.is_empty(below) && board.is_empty(below + 1);
}

}  // namespace

LocalPropagator::LocalPropagator(const Board& board, Box inside, const Prunings& prunings,
                                 Assignment& assignment, Pacer& pacer)
    : cells_(cell_table(board, prunings)),
      blocks_(block_table(board, prunings)),
      cell_reason_(assignment.add_table(cells_)),
      block_reason_(assignment.add_table(blocks_)),
      wants_queueing_(Variables::count(board)) {
  const int across = Variables::per_cell;
  const int down = Variables::per_cell * board.offset(Direction::down);
  // An edge is read by the two cells that it joins and the two blocks that it separates.
  readers_[Variables::of_right_edge] = {{-1, across - 1, 0, -down}};
  readers_[Variables::of_lower_edge] = {{-2, down - 2, -1, -across - 1}};
  while (last_slot_ < 2 * board.grid_size()) last_slot_ = 2 * last_slot_ + 1;
  queue_.resize(last_slot_ + 1);

  const Variables variables(board);
  for (const Cell cell : board.empty_cells()) {
    pacer.step();
    assignment.preset(Variables::of(cell), all_values & ~Variables::both);
    if (begins_block(board, cell)) wants_queueing_[variables.edge(cell, Direction::right)] = 1;
    if (!inside.contains(board.position_of(cell))) continue;
    for (const Direction side : all_directions) {
      if (!board.is_empty(board.neighbour(cell, side)))
        assignment.preset(variables.edge(cell, side), 0);
    }
    wants_queueing_[Variables::of(cell)] = 1;
    enqueue(Variables::of(cell));
  }
}

void LocalPropagator::notice_changes(const Assignment& assignment) {
  for (; seen_ < assignment.size(); ++seen_) {
    const Variable variable = assignment[seen_].variable;
    if (index_of(variable) >= wants_queueing_.size()) continue;
    for (const int offset : readers_[static_cast<std::size_t>(Variables::kind_of(variable))])
      enqueue(variable + offset);
  }
}

bool LocalPropagator::propagate(Assignment& assignment) {
  notice_changes(assignment);
  while (head_ != tail_) {
    const Variable place = queue_[head_++ & last_slot_];
    const bool consistent = Variables::kind_of(place) == Variables::of_cell
                                ? assignment.apply<cell_slots>(cells_, cell_reason_, place)
                                : assignment.apply<block_slots>(blocks_, block_reason_, place);
    // A table has nothing to add to its own deductions, so they do not queue its place again.
    notice_changes(assignment);
    wants_queueing_[place] = 1;
    if (!consistent) return false;
  }
  head_ = tail_ = 0;
  return true;
}

void LocalPropagator::backtrack(const Assignment& assignment) {
  Propagator::backtrack(assignment);
  while (head_ != tail_) wants_queueing_[queue_[head_++ & last_slot_]] = 1;
  head_ = tail_ = 0;
}

}  // namespace game
