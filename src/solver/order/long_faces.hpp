#pragma once

#include <array>
#include <vector>

#include "solver/order/network.hpp"

namespace game {

// The rule that time rises once and falls once round a face (see face_rule.hpp), for the faces that
// do not fit in a pack. The outside of the board is nearly always one of them.
//
// The edges along which time is known to rise must form one arc, and those along which it falls
// must form another. So once a face has both, an edge that joins an arc brings in all the edges
// between:
//
//     falls  ?  rises  ?  ?  rises  ?  falls      the two edges in the middle rise too
class LongFaces {
 public:
  // An edge of a walk, with the values by which time rises in the direction of the walk.
  struct Stride {
    Variable edge;
    Values rising;
  };

  LongFaces(int variables, Network& network) : network_(network), strides_at_(variables) {}

  // A box may show only a stretch of a face. Time has at most two switches there too, but it may
  // rise all the way.
  void add(const std::vector<Stride>& walk, bool is_whole);
  bool has(Variable edge) const { return strides_at_[edge][0] != 0; }
  // Draws the conclusions from a change to an edge that it has.
  void notice(Network::Change change);

 private:
  enum Slope : std::size_t { rising, falling };
  // Strides are numbered from 1, so 0 stands for none.
  struct Arc {
    int first;
    int last;
  };
  struct Face {
    Arc walk;
    bool is_whole;
    std::array<Arc, 2> arcs;
    // This counts the decided edges for as long as they all have one slope.
    int alike;
  };

  Values values_for(int stride, std::size_t slope) const {
    return slope == rising ? strides_[stride].rising : any_edge - strides_[stride].rising;
  }
  bool has_slope(int stride, std::size_t slope) const {
    return (network_.values(strides_[stride].edge) & ~values_for(stride, slope)) == 0;
  }
  static int after(const Face& face, int stride) {
    return stride == face.walk.last ? face.walk.first : stride + 1;
  }
  static int before(const Face& face, int stride) {
    return stride == face.walk.first ? face.walk.last : stride - 1;
  }
  void extend_arc(Face& face, int stride, std::size_t slope);
  void forbid_a_cycle(Face& face, int stride, std::size_t slope);
  void fill(const Face& face, int from, int to, std::size_t slope);

  Network& network_;
  Table<int, Stride> strides_{1};
  Table<int, int> face_of_{1};
  // An edge has a face on each hand, so up to two strides run along it.
  Table<Variable, std::array<int, 2>> strides_at_;
  Table<int, Face> faces_;
};

}  // namespace game
