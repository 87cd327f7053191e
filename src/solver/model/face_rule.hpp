#pragma once

#include <array>
#include <cstdint>

#include "base/table.hpp"
#include "solver/model/pack.hpp"

namespace game {

constexpr int most_edges_of_a_face_pack = 12;

// The rule for a face: a 2x2 block, or the ring of cells round a group of obstacles or round the
// outside of the board.
//
// Walk once round a face, and time rises to one peak and falls to one valley. samples/LESSON.md
// proves that with a picture. Here is a proof by counting, which also shows that no cell is a
// saddle.
//
// Wherever the walk passes a cell, its two edges there form a corner, even if they are in line.
// Time either runs through the corner, or turns round there in a peak or a valley:
//
//     3 --> 4 --> 8   runs through: a switch of the cell, between an earlier and a later neighbour
//     3 --> 8 <-- 4   turns round: a switch of the face, between rising and falling
//
// A board with E edges has 2E corners. So with C cells and F faces, the sum of (2 - switches) over
// all cells and faces is 2C + 2F - 2E, which is 4 by Euler's formula. The start and the end have no
// switch, and give the whole 4. Every other cell and every face has at least 2 switches, so each
// has exactly 2. (The field's term is a bipolar orientation.)
//
// So a face has two sides, which both lead from its earliest cell to its latest. If the ball steps
// all along one side, that side takes every moment in between, and the other side has no cell of
// its own. If the walk repeats no cell, that side is a single edge. This is the rule of stepped
// sides.
//
//     5  6  7
//     ?  *  8     no time is left for the cells marked ?,
//     ?  ?  9     so 5 is not the earliest, or 9 is not the latest
//
// The cell rule adds three facts about each corner of the walk:
//
// - Where time turns round, the two edges are not both steps, because no cell has two steps in or
//   two steps out.
// - Where time runs through, they are not both gaps. The ball would have to come and go by the
//   cell's other two sides. Then either the cell ahead of the turn is still empty, so that the ball
//   cannot stop, or the cell is a saddle.
// - Where time runs through beside an obstacle of the face, the ball leaves by the later edge. It
//   rolls straight on if it came along the face, and has to turn if it came towards the obstacle.
//
// The pack holds the edges in walking order, from a dark cell on. Shape bit i says that the walk
// has an obstacle on its right hand as it comes to edge i. A face with more edges, or one whose
// walk repeats a cell, is left to order/long_faces.hpp.
class FaceRule {
 public:
  explicit FaceRule(bool forbids_stepped_sides);

  // The result has no shape bits.
  Pack revise(Pack pack) const;

 private:
  // A batch has a bit for each of up to 64 ways to divide a walk into its two sides. For each edge
  // it says in which of them time rises along that edge.
  struct Batch {
    std::uint64_t divisions;
    std::array<std::uint64_t, most_edges_of_a_face_pack> rises;
  };

  bool forbids_stepped_sides_;
  // These are the batches for each length of walk.
  std::array<Table<int, Batch>, most_edges_of_a_face_pack + 1> batches_;
};

}  // namespace game
