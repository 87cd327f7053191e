#pragma once

#include <array>
#include <vector>

#include "sat/brancher.hpp"
#include "solver/order/variables.hpp"

namespace game {

// Decides the edges from the outside in, towards the cells that may still be endpoints.
//
// Far from those, no endpoint can excuse a conflict, so a decision settles the most. And what stays
// open is one patch with a short rim, so the clauses learned for it serve again and again.
//
// Among edges that are about as far out, it takes the one whose two branches both imply much
// (impact-based branching).
class Sweep final : public Brancher {
 public:
  // A decision reads every open edge, so on a larger board a single descent is quadratic.
  static bool suits(const Board& board) { return board.grid_size() <= 64 * 64; }

  explicit Sweep(const Board& board);

  void allow(Variable edge, bool is_favoured) override;
  bool choose(const Assignment& assignment, Variable& chosen) override;
  void backtrack(const Assignment& assignment, int level) override;
  void notice_effects(const Assignment& assignment, int cause) override;
  std::int64_t work() const override { return places_read_ / 4; }

 private:
  struct Point {
    float row;
    float column;
  };
  // A cell or an edge. Only an edge has a weight.
  struct Place {
    Variable variable;
    Point middle;
    float weight;
  };
  // How many edges are open, and how many cells may be endpoints. They are at the front of their
  // lists (a sparse set), so a deep decision reads few.
  struct Counts {
    int edges;
    int cells;
  };

  Point middle_of(Variable variable) const;
  Counts gather_open(const Assignment& assignment);
  Point centre_of_endpoints(const Assignment& assignment, int cells) const;

  const Board& board_;
  std::vector<Place> edges_;
  std::vector<Place> cells_;
  // The counts at the latest decision of each level.
  std::vector<Counts> levels_;
  // How many steps have lately followed when a variable was narrowed to each set of values.
  Table<Variable, std::array<float, all_values + 1>> impacts_;
  std::int64_t places_read_ = 0;
};

}  // namespace game
