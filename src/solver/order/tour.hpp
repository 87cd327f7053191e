#pragma once

#include <vector>

#include "sat/cdcl.hpp"
#include "solver/share.hpp"

namespace game {

// Divides a search into cubes, sets of first decisions that between them cover every route, and
// visits those by turns. The good routes may all lie in one, and until they are found the bound is
// slack in the others. A cube is taken up again where it was left.
//
// It only orders the decisions. Whether the search is over is for the clauses to say.
class Tour final : public Guide {
 public:
  // Each worker keeps to its own cubes for as long as it has any.
  explicit Tour(Share share) : share_(share) {}

  // The first restart, before any decision, goes on from the last cube to the first.
  void add_cube(std::vector<Literal> literals) {
    current_ = cubes_.size();
    cubes_.push_back({std::move(literals)});
  }

  bool steer(Cdcl& cdcl) override;
  void before_restart(Cdcl& cdcl) override;
  // An estimate, which takes all cubes to be alike, and the two branches of each decision too.
  double share_searched() const;

 private:
  struct Cube {
    std::vector<Literal> literals;
    // Where it was left: the decisions, the last first, and the clauses that record its finished
    // branches.
    std::vector<Literal> path{};
    std::vector<LearnedClause> reasons{};
    // For each decision below its literals, the share of the cube that is still to search there.
    // Empty once the cube is finished.
    std::vector<double> left{1};
  };

  bool is_denied(int cube, const Assignment& assignment) const;
  void finish_cube(Cdcl& cdcl);
  int next_cube() const;

  Share share_;
  Table<int, Cube> cubes_;
  int current_ = 0;
  // In conflicts.
  int change_at_ = 0;
};

}  // namespace game
