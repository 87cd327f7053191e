#pragma once

#include <vector>

#include "sat/assignment.hpp"

namespace game {

// A minimum-cost flow that follows the search. Each arc carries one unit if its literal is true and
// none if it is false, and the flow chooses for those that are open.
//
// Give each node a potential, and take from each arc's cost the fall in potential along it: that is
// its reduced cost. Every flow costs the same by reduced costs, but for a constant. So no flow is
// cheaper than one that takes just the open arcs of negative reduced cost, even if that one leaves
// nodes out of balance. The primal-dual method raises this bound until the nodes balance.
class Flow {
 public:
  struct Arc {
    int from;
    int to;
    // Not negative.
    int cost;
    // No two arcs have one variable.
    Literal carries;
  };
  struct Network {
    // How much more each node sends out than it takes in. They add up to 0.
    Table<int, int> supplies;
    std::vector<Arc> arcs;
  };

  // No later limit may be above this one.
  Flow(const Network& network, const Assignment& assignment, int limit);

  // No flow that fits the assignment costs less. It is exact unless it is over the limit, and then
  // the search must leave this level.
  int least_cost(const Assignment& assignment, int limit);
  void backtrack(const Assignment& assignment);

  // Reduced-cost fixing: makes true the open literals whose denial would add more than `slack` to
  // that cost.
  void fix(Assignment& assignment, int slack);
  std::int64_t visits() const { return visits_; }

 private:
  struct Change {
    int* number;
    int before;
    int level;
  };
  enum : int { no_arc = -1, unreached = -2 };

  int reduced_cost(const Arc& arc) const {
    return arc.cost - potentials_[arc.from] + potentials_[arc.to];
  }
  // The literal that the arc's reduced cost favours.
  Literal cheaper_way(const Arc& arc) const {
    return reduced_cost(arc) < 0 ? arc.carries : ~arc.carries;
  }
  void set(int& number, int value);
  void flip(int index);
  template <typename IsOpen>
  void balance(int limit, IsOpen is_open);
  template <typename IsOpen>
  void send_or_raise(int source, int limit, IsOpen is_open);

  Table<int, Arc> arcs_;
  // 1 or 0. An open arc has what its reduced cost favours, or either if that is 0.
  Table<int, int> carried_;
  Table<Variable, int> arc_of_;
  Table<int, std::vector<int>> arcs_at_;
  Table<int, int> potentials_;
  // What each node has yet to send, and the nodes where that may not be 0.
  Table<int, int> excess_;
  std::vector<int> unbalanced_;
  int cost_ = 0;
  // How much of the history it has taken up.
  int seen_ = 0;
  // The slack for which the forced literals were last given.
  int fixed_for_;
  int level_ = 0;
  // The undo log.
  std::vector<Change> changes_;
  Table<int, int> reached_by_;
  std::vector<int> reached_;
  std::int64_t visits_ = 0;
};

}  // namespace game
