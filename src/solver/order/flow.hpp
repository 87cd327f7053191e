#pragma once

#include <vector>

#include "solver/order/network.hpp"

namespace game {

// A minimum-cost flow that follows the search. Each arc belongs to a variable, and carries one unit
// or none according to that variable's value. Where the variable is still open, the flow chooses.
//
// Give each node a number, its potential, and take from each arc's cost the fall in potential along
// it. What is left is the arc's reduced cost. By reduced costs, every flow costs what it did before
// but for one constant. So no flow is cheaper than the choice of just those open arcs whose reduced
// cost is negative, even if that choice leaves nodes out of balance. The primal-dual method raises
// this lower bound until the nodes balance. After a decision, only a few nodes need that again.
class Flow {
 public:
  Flow(int nodes, int variables, Network& network)
      : network_(network), arc_of_(variables), nodes_(nodes) {}

  // These two build the flow. A node's supply is how much more it sends out than it takes in. An
  // arc carries its unit if the variable has one of the values `carrying`. No cost is negative.
  void add_supply(int node, int supply);
  void add_arc(int from, int to, int cost, Variable variable, Values carrying);

  // No flow that fits the variables costs less than this. If it is over the limit, the repair was
  // left unfinished, and the search must undo its last decision.
  int least_cost(int limit);
  // Decides each open arc whose other choice would add more than `slack` to that cost. (The field's
  // term is reduced-cost fixing.)
  void fix_dear_arcs(int slack);
  std::int64_t work() const { return work_; }

 private:
  struct Arc {
    int from;
    int to;
    int cost;
    Variable variable;
    // The variable's values that agree with what the arc does now, and whether it carries a unit.
    int present;
    int carries;
  };
  struct Node {
    int potential = 0;
    // What the node has yet to send.
    int excess = 0;
    int reached_by = 0;
    std::vector<int> arcs{};
  };

  int reduced_cost(const Arc& arc) const {
    return arc.cost - nodes_[arc.from].potential + nodes_[arc.to].potential;
  }
  bool may_flip(const Arc& arc) const {
    return (network_.values(arc.variable) & ~static_cast<Values>(arc.present)) != 0;
  }
  void flip(Arc& arc);
  // Flipping an arc passes a unit to this end of it.
  static int far_end_of(const Arc& arc) { return arc.carries != 0 ? arc.from : arc.to; }
  void send(int source, int limit);
  bool try_way_out(int number);
  void raise_reached_nodes(int stranded, int limit);

  Network& network_;
  // Arcs are numbered from 1, so 0 stands for none.
  Table<int, Arc> arcs_{1};
  Table<Variable, int> arc_of_;
  Table<int, Node> nodes_;
  std::vector<int> unbalanced_;
  std::vector<int> reached_;
  // These arcs lead out from the reached nodes, but are not free to flip.
  std::vector<int> ways_out_;
  int cost_ = 0;
  int changes_seen_ = network_.count_changes();
  int slack_when_fixed_ = 1 << 30;
  std::int64_t work_ = 0;
};

}  // namespace game
