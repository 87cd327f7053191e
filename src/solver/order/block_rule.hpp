#pragma once

#include <array>
#include <vector>

#include "solver/model/cell_rule.hpp"
#include "solver/model/face_rule.hpp"

namespace game {

// The rule for a 2x2 block of empty cells. It applies the rule of its face and the rules of its
// four cells at once, which removes more values than applying them one by one. Open ground needs
// that.
//
// The pack has four slots for each corner, clockwise from a dark one: the edge to the next corner,
// the two edges that leave the block, and the cell.
//
//          2     5
//      1   3  0  7   6
//         12     4
//     14  15  8  11  9
//         13    10
class BlockRule {
 public:
  // `cells` has the rule for a dark cell, and then the rule for a light one.
  BlockRule(const std::array<CellRule, 2>& cells, const FaceRule& faces);

  Pack revise(Pack pack) const;

 private:
  const std::array<CellRule, 2>& cells_;
  // Each legal way to fill the four inner edges, as the pair that it gives to each corner.
  std::vector<Pack> ways_;
};

}  // namespace game
