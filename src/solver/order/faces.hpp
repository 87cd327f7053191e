#pragma once

#include <array>
#include <vector>

#include "puzzle/box.hpp"
#include "sat/cdcl.hpp"
#include "solver/options.hpp"
#include "solver/order/variables.hpp"

namespace game {

// The rules for the walk round a group of obstacles, or round the outside. These, and the 2x2
// blocks, are the faces of the plane graph of empty cells.
//
// Time has no saddles: "later" is a bipolar orientation. Each corner between two edges at a cell is
// a switch of either the cell (one neighbour earlier, one later) or the face (both earlier or both
// later). By Euler's formula, 2 - switches sums to 4 over all cells and faces. The start and the
// end have no switch and give all 4. The rest have at least 2, so exactly 2: round a face, time
// rises once and falls once.
//
// Stepped sides. So a face has two sides, from its earliest cell to its latest. If the ball steps
// all along one, that side holds every moment in between, and the other can only be a single edge.
//
//     5 > 6 > 7
//     ?   *   8     no time is left for the cells marked ?,
//     ?   ?   9     so 5 is not the earliest, or 9 is not the latest
//
// A walk that leaves the cells `inside` goes on where the board does not show. Each stretch of it
// is closed by a blank edge that says nothing, as what holds for a whole walk holds for any
// stretch.
class FacePropagator final : public Propagator {
 public:
  FacePropagator(const Board& board, Box inside, const Prunings& prunings, Cdcl& cdcl,
                 Pacer& pacer);

  bool propagate(Assignment& assignment) override;
  void backtrack(const Assignment& assignment) override;

 private:
  // Whether time rises or falls in the direction of the walk.
  enum Slope : std::size_t { rising, falling };
  static Slope reverse(Slope slope) { return slope == rising ? falling : rising; }

  // An edge, as the walk round one face meets it. Edges are numbered from 1, in walking order.
  struct Edge {
    std::array<Literal, 2> slopes;
    std::array<Literal, 2> steps;
    // The edge after and the edge before.
    std::array<int, 2> neighbours;
    int face;
    // The walk passes the cell where this edge begins more than once.
    bool begins_at_repeat;
  };
  // The edges known to have one slope. They are consecutive once both slopes have a seed.
  struct Arc {
    // The first edge that was known to have the slope, or 0.
    int seed = 0;
    // The last edge and the first, in walking order.
    std::array<int, 2> ends{};
  };
  using Face = std::array<Arc, 2>;
  struct Change {
    int face;
    int level;
    Face before;
  };

  void add_faces(const Board& board, Box inside, bool are_cut, Cdcl& cdcl, Pacer& pacer);
  void add_face(const Board& board, Box inside, Cell cell, Direction heading,
                Table<Cell, int>& last_edge_at);
  bool notice(Assignment& assignment, const Narrowing& step, int edge);
  bool extend_arc(Assignment& assignment, int edge, Slope slope);
  bool fill(Assignment& assignment, int from, int to, Slope slope, int witness);
  bool check_stepped_side(Assignment& assignment, const Face& face, Slope slope);
  int follow_steps(const Assignment& assignment, int before, std::size_t way, Slope slope) const;
  void explain_run(int before, int after, std::size_t way, Slope slope);

  bool stepped_sides_;
  Table<int, Edge> edges_;
  // Where the walks on its two hands meet each edge of the board, or 0.
  Table<Variable, std::array<int, 2>> walked_at_;
  Table<int, Face> faces_;
  std::vector<Change> changes_;
  std::vector<Literal> causes_;
};

}  // namespace game
