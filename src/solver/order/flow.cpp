#include "solver/order/flow.hpp"

#include <algorithm>
#include <cstdlib>

namespace game {

void Flow::add_supply(int node, int supply) {
  nodes_[node].excess += supply;
  unbalanced_.push_back(node);
}

void Flow::add_arc(int from, int to, int cost, Variable variable, Values carrying) {
  const Values values = network_.values(variable);
  if ((values & carrying) == 0) return;
  if ((values & ~carrying) == 0) {
    --nodes_[from].excess;
    ++nodes_[to].excess;
    cost_ += cost;
    return;
  }
  arc_of_[variable] = arcs_.size();
  for (const int node : {from, to}) nodes_[node].arcs.push_back(arcs_.size());
  arcs_.push_back({from, to, cost, variable, static_cast<int>(any_edge - carrying), 0});
}

void Flow::flip(Arc& arc) {
  const int more = 1 - 2 * arc.carries;
  network_.set(arc.carries, arc.carries + more);
  network_.set(arc.present, int{any_edge} - arc.present);
  nodes_[arc.from].excess -= more;
  nodes_[arc.to].excess += more;
}

int Flow::least_cost(int limit) {
  network_.set(cost_, cost_);
  for (int seen = changes_seen_; seen < network_.count_changes(); ++seen) {
    const Network::Change change = network_.change(seen);
    Arc& arc = arcs_[arc_of_[change.variable]];
    if (!change.loses(static_cast<Values>(arc.present))) continue;
    flip(arc);
    cost_ += std::abs(reduced_cost(arc));
    unbalanced_.push_back(arc.from);
    unbalanced_.push_back(arc.to);
  }
  network_.set(changes_seen_, network_.count_changes());
  for (const int node : unbalanced_) {
    while (nodes_[node].excess > 0 && cost_ <= limit) send_or_raise(node, limit);
  }
  // Every position to which the search can return was in balance.
  for (const int node : unbalanced_) nodes_[node].excess = 0;
  unbalanced_.clear();
  return cost_;
}

// Visits each arc whose flip would pass a unit from this node to one that has not been reached.
template <typename Visit>
void Flow::for_each_way_out(int node, Visit visit) const {
  for (const int number : nodes_[node].arcs) {
    const Arc& arc = arcs_[number];
    const int other = arc.carries != 0 ? arc.from : arc.to;
    if (nodes_[other].reached_by == 0 && may_flip(arc)) visit(number, other);
  }
}

// Sends a unit to the nearest node that lacks one, along arcs that cost nothing to flip. If there
// is no way, it raises the potential of all that it reached, until one more arc is free or the cost
// has passed the limit.
void Flow::send_or_raise(int source, int limit) {
  int stranded = 0;
  int goal = source;
  reached_.assign(1, source);
  nodes_[source].reached_by = -1;
  for (std::size_t next = 0; next < reached_.size() && goal == source; ++next) {
    stranded += nodes_[reached_[next]].excess;
    for_each_way_out(reached_[next], [&](int number, int other) {
      if (reduced_cost(arcs_[number]) != 0) return;
      nodes_[other].reached_by = number;
      reached_.push_back(other);
      if (nodes_[other].excess < 0) goal = other;
    });
  }
  if (goal == source) raise_reached_nodes(stranded, limit);
  while (goal != source) {
    Arc& arc = arcs_[nodes_[goal].reached_by];
    flip(arc);
    goal = arc.from + arc.to - goal;
  }
  for (const int node : reached_) nodes_[node].reached_by = 0;
  work_ += size_of(reached_);
}

// The reached nodes hold `stranded` units that cannot leave, and each pays for the whole rise.
void Flow::raise_reached_nodes(int stranded, int limit) {
  int rise = (limit - cost_) / stranded + 1;
  for (const int node : reached_) {
    for_each_way_out(node, [&](int number, int /*other*/) {
      rise = std::min(rise, std::abs(reduced_cost(arcs_[number])));
    });
  }
  cost_ += rise * stranded;
  for (const int node : reached_)
    network_.set(nodes_[node].potential, nodes_[node].potential + rise);
}

void Flow::fix_dear_arcs(int slack) {
  // Reduced costs change only when the cost rises, which lessens the slack.
  if (slack >= slack_when_fixed_) return;
  network_.set(slack_when_fixed_, slack);
  work_ += arcs_.size() / 8;
  for (int number = 1; number < arcs_.size(); ++number) {
    const Arc& arc = arcs_[number];
    if (may_flip(arc) && std::abs(reduced_cost(arc)) > slack)
      network_.narrow(arc.variable, static_cast<Values>(arc.present));
  }
}

}  // namespace game
