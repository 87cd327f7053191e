#include "solver/sweep/small_face.hpp"

#include "solver/sweep/numbering.hpp"

namespace game {
namespace {

constexpr int first_note_slot = 8;

// Gives the place of an item in a list, to which it is added if it is new.
Values place_in(Table<int, Pack>& list, Pack item) {
  int place = 0;
  while (place < list.size() && list[place] != item) ++place;
  if (place == list.size()) list.push_back(item);
  return static_cast<Values>(place);
}

}  // namespace

SmallFace::SmallFace(const FaceRule& rule, int side) : side_(side) {
  // The walk round a pillar has it on the right hand as it comes to every second edge.
  Pack open = side == 1 ? 0 : Pack{0xAA} << first_shape_bit;
  for (int edge = 0; edge < 4 * side; ++edge) open |= in_slot(edge, any_edge);
  fillings_ = legal_fillings(rule, open, 4 * side);
  for (int row = 0; row < side; ++row) add_notes_under(row);
  for (int row = 0; row <= side; ++row) {
    for (int column = 0; column <= side; ++column) {
      for (const Pack filling : fillings_)
        place_in(views_[cell_at(row, column)], view_of(filling, row, column));
    }
  }
}

void SmallFace::add_notes_under(int row) {
  const int left = edge_below(row, 0);
  const int right = edge_below(row, side_);
  Pack upper = 0;
  Pack lower = 0;
  for (int edge = 0; edge < 4 * side_; ++edge)
    (edge > right && edge < left ? lower : upper) |= in_slot(edge, any_edge);

  // A set is known by one number, which is made piece by piece from its members. The notes are
  // given out anew for each pair of values on the cut, which keeps them under 8.
  Numbering pieces;
  std::array<Table<int, Pack>, 16> sets;
  for (Pack& filling : fillings_) {
    Pack ways_on = 0;
    for (const Pack other : fillings_) {
      if ((other & upper) == (filling & upper))
        ways_on = 1 + static_cast<Pack>(pieces.number_of(ways_on << 32U | (other & lower)));
    }
    const int pair =
        4 * lowest_bit(values_in(filling, left)) + lowest_bit(values_in(filling, right));
    const Values note = place_in(sets[static_cast<std::size_t>(pair)], ways_on);
    assert(note < 8);
    filling |= in_slot(first_note_slot + row, note);
  }
}

Pack SmallFace::view_of(Pack filling, int row, int column) const {
  const auto edge = [&](int slot) {
    const Values values = values_in(filling, slot);
    return (row + column) % 2 == 0 ? values : reversed(values);
  };
  Pack view = 0;
  if (column == 0 || column == side_) {
    if (row > 0) view |= in_slot(0, edge(edge_below(row - 1, column)));
    if (row < side_) view |= in_slot(2, edge(edge_below(row, column)));
  }
  if (row == 0 || row == side_) {
    if (column < side_) view |= in_slot(1, edge(edge_right_of(row, column)));
    if (column > 0) view |= in_slot(3, edge(edge_right_of(row, column - 1)));
  }
  const auto add_notes = [&](int cut, int in_letter, int from_the_left, int to_the_right) {
    if (column > 0) view |= in_slot(from_the_left, carried_note(filling, cut, row, column - 1));
    view |= column < side_ ? in_slot(to_the_right, carried_note(filling, cut, row, column))
                           : in_slot(in_letter, values_in(filling, first_note_slot + cut));
  };
  if (row > 0) add_notes(row - 1, note_above, upper_left_note, upper_right_note);
  if (row < side_) add_notes(row, note_below, lower_left_note, lower_right_note);
  return view;
}

// The note has the face's left edge on that cut. From cells b and g on, it also has the edge from
// the row's first cell, which the carry no longer holds in any other way.
Values SmallFace::carried_note(Pack filling, int cut, int row, int from_column) const {
  int note = lowest_bit(values_in(filling, edge_below(cut, 0)));
  if (from_column > 0 && (row == 0 || row == side_))
    note += 4 * lowest_bit(values_in(filling, edge_right_of(row, 0)));
  return static_cast<Values>(note);
}

}  // namespace game
