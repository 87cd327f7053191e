#pragma once

#include <vector>

#include "sat/cdcl.hpp"

namespace game {

// Takes a search through all its solutions, each once, and keeps none of them.
//
// It holds the search to a guiding path: the decisions that led to the last solution, with the
// deepest one that has an untried branch reversed. The branches are disjoint, and each is left only
// when it is spent. No clause speaks of what has been listed, so a reduction cannot bring it back.
class Enumerator final : public Guide {
 public:
  // Call it after each solution. From the first on, it guides the search.
  void pass_solution(Cdcl& cdcl) {
    if (path_.empty()) cdcl.follow(*this);
    const Assignment& assignment = cdcl.assignment();
    // The whole path is true, and the decisions after the level that made it so are new.
    int level = 0;
    for (const Branch branch : path_) level = std::max(level, assignment.level_of(~branch.literal));
    for (; level < assignment.level(); ++level)
      path_.push_back({assignment.decision_after(level), false});
    take_next_branch(cdcl);
  }

  bool steer(Cdcl& cdcl) override {
    Assignment& assignment = cdcl.assignment();
    for (std::size_t depth = 0; depth < path_.size(); ++depth) {
      const Literal literal = path_[depth].literal;
      if (assignment.is_true(literal)) continue;
      if (assignment.try_deciding(literal)) return true;
      path_.resize(depth + 1);
      take_next_branch(cdcl);
      return true;
    }
    return false;
  }

  // An estimate, which takes the two branches of each decision to be alike.
  double share_searched() const {
    double share = 0;
    for (auto branch = path_.rbegin(); branch != path_.rend(); ++branch)
      share = (share + (branch->is_second ? 1 : 0)) / 2;
    return share;
  }
  bool has_begun() const { return !path_.empty(); }

 private:
  struct Branch {
    Literal literal;
    bool is_second;
  };

  void take_next_branch(Cdcl& cdcl) {
    while (!path_.empty() && path_.back().is_second) path_.pop_back();
    if (path_.empty()) {
      cdcl.backtrack(0);
      return cdcl.require({});
    }
    const Literal reversed = ~path_.back().literal;
    path_.back() = {reversed, true};
    if (cdcl.assignment().is_false(reversed))
      cdcl.backtrack(std::max(0, cdcl.assignment().level_of(reversed) - 1));
  }

  std::vector<Branch> path_;
};

}  // namespace game
