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
      blocks_(block_table(board, prunings, cells_)),
      cell_reason_(assignment.add_table(cells_)),
      block_reason_(assignment.add_table(blocks_)),
      readers_(Variables::count(board)),
      wants_queueing_(Variables::count(board)) {
  while (last_slot_ < 2 * board.grid_size()) last_slot_ = 2 * last_slot_ + 1;
  queue_.resize(last_slot_ + 1);

  const Variables variables(board);
  Table<Cell, Flag> is_in_block(board.grid_size(), no);
  for (const Cell cell : board.empty_cells()) {
    pacer.step();
    assignment.preset(Variables::of(cell), all_values & ~Variables::both);
    if (!inside.contains(board.position_of(cell))) continue;
    for (const Direction side : all_directions) {
      if (!board.is_empty(board.neighbour(cell, side)))
        assignment.preset(variables.edge(cell, side), 0);
    }
    const Cell below = board.neighbour(cell, Direction::down);
    if (begins_block(board, cell) && inside.contains(board.position_of(below + 1))) {
      add_place(blocks_, variables.edge(cell, Direction::right));
      for (const Cell corner : {cell, cell + 1, below, below + 1}) is_in_block[corner] = yes;
    }
    if (is_in_block[cell] == no || !blocks_know_steps(prunings))
      add_place(cells_, Variables::of(cell));
  }
}

void LocalPropagator::add_place(const TableConstraint& table, Variable place) {
  for (int slot = 0; slot < table.slots(); ++slot) {
    const Variable variable = table.variable_at(place, slot);
    std::vector<int>& offsets =
        reader_offsets_[static_cast<std::size_t>(Variables::kind_of(variable))];
    const int offset = index_of(place) - index_of(variable);
    const auto number = std::find(offsets.begin(), offsets.end(), offset) - offsets.begin();
    if (number == size_of(offsets)) offsets.push_back(offset);
    assert(number < most_readers);
    readers_[variable] |= static_cast<Readers>(1U << number);
  }
  wants_queueing_[place] = 1;
  enqueue(place);
}

void LocalPropagator::notice_changes(const Assignment& assignment) {
  for (; seen_ < assignment.size(); ++seen_) {
    const Variable variable = assignment[seen_].variable;
    if (index_of(variable) >= readers_.size()) continue;
    const std::vector<int>& offsets =
        reader_offsets_[static_cast<std::size_t>(Variables::kind_of(variable))];
    for (unsigned rest = readers_[variable]; rest != 0; rest &= rest - 1)
      enqueue(variable + offsets[static_cast<std::size_t>(lowest_bit(rest))]);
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
