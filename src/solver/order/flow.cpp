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
    while (nodes_[node].excess > 0 && cost_ <= limit) send(node, limit);
  }
  // Every position to which the search can return was in balance.
  for (const int node : unbalanced_) nodes_[node].excess = 0;
  unbalanced_.clear();
  return cost_;
}

// Sends a unit from the source to the nearest node that lacks one, along arcs that cost nothing to
// flip. While there is no such way, it raises the potentials of all the nodes that it has reached.
// That frees more arcs, or else takes the cost over the limit.
void Flow::send(int source, int limit) {
  reached_.assign(1, source);
  nodes_[source].reached_by = -1;
  ways_out_.clear();
  int stranded = 0;
  for (std::size_t next = 0; nodes_[reached_.back()].excess >= 0 && cost_ <= limit;) {
    if (next == reached_.size()) {
      raise_reached_nodes(stranded, limit);
      continue;
    }
    const Node& node = nodes_[reached_[next++]];
    stranded += node.excess;
    for (const int number : node.arcs) {
      if (try_way_out(number)) break;
    }
  }
  for (int node = reached_.back(); cost_ <= limit && node != source;) {
    Arc& arc = arcs_[nodes_[node].reached_by];
    flip(arc);
    node = arc.from + arc.to - node;
  }
  for (const int node : reached_) nodes_[node].reached_by = 0;
  work_ += std::int64_t{3} * size_of(reached_);
}

// Crosses an arc if that is free, and otherwise notes it for later. True on reaching a node that
// lacks a unit.
inline bool Flow::try_way_out(int number) {
  const Arc& arc = arcs_[number];
  const int other = far_end_of(arc);
  if (nodes_[other].reached_by != 0 || !may_flip(arc)) return false;
  if (reduced_cost(arc) != 0) {
    ways_out_.push_back(number);
    return false;
  }
  nodes_[other].reached_by = number;
  reached_.push_back(other);
  return nodes_[other].excess < 0;
}

// The reached nodes hold `stranded` units that cannot leave, and each pays for the whole rise.
void Flow::raise_reached_nodes(int stranded, int limit) {
  // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the source has at least one unit to send.
  int rise = (limit - cost_) / stranded + 1;
  for (const int number : ways_out_) {
    const Arc& arc = arcs_[number];
    if (nodes_[far_end_of(arc)].reached_by == 0) rise = std::min(rise, std::abs(reduced_cost(arc)));
  }
  cost_ += rise * stranded;
  if (cost_ > limit) return;
  for (const int node : reached_)
    network_.set(nodes_[node].potential, nodes_[node].potential + rise);
  const int ways = size_of(ways_out_);
  for (int way = 0; way < ways && !try_way_out(ways_out_[static_cast<std::size_t>(way)]);) ++way;
  ways_out_.erase(ways_out_.begin(), ways_out_.begin() + ways);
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
