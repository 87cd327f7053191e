#pragma once

#include <utility>

#include "base/table.hpp"
#include "solver/model/pack.hpp"

namespace game {

// A sketch is a tile in the making (see tiles.hpp), held in a pack. Its first five slots are those
// of the cell rule: the four edges, clockwise from the one above, and then the cell. Every cell
// counts as dark here, so an edge runs forwards if it leads away from the cell. The other slots
// hold the notes on the faces at the cell's corners.
//
//             note_above   0
//        upper_left_note   |   upper_right_note
//                    3 -- cell -- 1
//        lower_left_note   |   lower_right_note
//             note_below   2
enum SketchSlot : int {
  cell_slot = 4,
  note_above,
  note_below,
  upper_left_note,
  lower_left_note,
  upper_right_note,
  lower_right_note
};
constexpr Pack edge_slots = 0xFFFF;

// Lists every way to give one value to each of the first `slots` slots of `open` that the rule
// allows. The list is in dictionary order, with slot 0 as the first letter.
template <typename Rule>
Table<int, Pack> legal_fillings(const Rule& rule, Pack open, int slots) {
  const Pack shape = open >> first_shape_bit << first_shape_bit;
  Table<int, Pack> fillings(1, open);
  for (int slot = 0; slot < slots; ++slot) {
    if (values_in(open, slot) == 0) continue;
    Table<int, Pack> longer;
    for (const Pack pack : fillings) {
      for (Values left = values_in(pack, slot); left != 0; left -= lowest_of(left)) {
        const Pack others = pack & ~in_slot(slot, any_edge);
        const Pack revised = rule.revise(others | in_slot(slot, lowest_of(left)) | shape);
        if (revised != 0) longer.push_back(revised);
      }
    }
    fillings = std::move(longer);
  }
  return fillings;
}

}  // namespace game
