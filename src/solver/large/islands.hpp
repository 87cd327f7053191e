#pragma once

#include <algorithm>
#include <vector>

#include "solver/large/boxes.hpp"

namespace game {

// Where a board is open ground with a few small islands of obstacles, this gives a box round each
// island. No two of the boxes meet. On any other board it gives none.
inline std::vector<Box> island_boxes(const Board& board) {
  // The rules need this much open ground round an island to show that it must hold an endpoint.
  constexpr int margin = 4;
  constexpr int most_islands = 16;
  constexpr int largest_area = 2000;
  const int most_cells = std::min(largest_area, board.height() * board.width() / 2);
  std::vector<Box> boxes;
  bool has_only_islands = true;
  for_each_place(Box::whole(board), [&](Position place) {
    if (!has_only_islands || board.is_empty(board.cell_at(place))) return;
    Box box = with_margin({place, place}, margin, board);
    for (auto other = boxes.begin(); other != boxes.end();) {
      if (meet(box, *other)) {
        box = hull(box, *other);
        boxes.erase(other);
        other = boxes.begin();
      } else {
        ++other;
      }
    }
    boxes.push_back(box);
    has_only_islands = size_of(boxes) <= most_islands && box.height() * box.width() <= most_cells;
  });
  return has_only_islands ? boxes : std::vector<Box>();
}

}  // namespace game
