#include "sat/flow.hpp"

#include <cstdlib>

namespace game {

Flow::Flow(const Network& network, const Assignment& assignment, int limit)
    : arc_of_(assignment.count_variables(), no_arc),
      arcs_at_(network.supplies.size()),
      potentials_(network.supplies.size()),
      excess_(network.supplies),
      fixed_for_(limit + 1),
      reached_by_(excess_.size(), unreached) {
  for (const Arc& arc : network.arcs) {
    if (assignment.is_false_for_good(arc.carries)) continue;
    if (assignment.is_false_for_good(~arc.carries)) {
      --excess_[arc.from];
      ++excess_[arc.to];
      cost_ += arc.cost;
      continue;
    }
    arc_of_[variable_of(arc.carries)] = arcs_.size();
    for (const int node : {arc.from, arc.to}) arcs_at_[node].push_back(arcs_.size());
    arcs_.push_back(arc);
    carried_.push_back(0);
  }
  for (int node = 0; node < excess_.size(); ++node) unbalanced_.push_back(node);
  balance(limit, [](Literal /*carries*/) { return true; });
}

void Flow::set(int& number, int value) {
  if (level_ > 0) changes_.push_back({&number, number, level_});
  number = value;
}

void Flow::backtrack(const Assignment& assignment) {
  for (; !changes_.empty() && changes_.back().level > assignment.level(); changes_.pop_back())
    *changes_.back().number = changes_.back().before;
  // The search went no deeper until the nodes balanced.
  for (const int node : unbalanced_) excess_[node] = 0;
  unbalanced_.clear();
}

void Flow::flip(int index) {
  const int more = 1 - 2 * carried_[index];
  set(carried_[index], carried_[index] + more);
  excess_[arcs_[index].from] -= more;
  excess_[arcs_[index].to] += more;
}

int Flow::least_cost(const Assignment& assignment, int limit) {
  level_ = assignment.level();
  set(cost_, cost_);
  for (set(seen_, seen_); seen_ < assignment.size(); ++seen_) {
    const int index = arc_of_[assignment[seen_].variable];
    if (index == no_arc) continue;
    const Arc& arc = arcs_[index];
    if (!assignment.is_false(carried_[index] != 0 ? arc.carries : ~arc.carries)) continue;
    flip(index);
    cost_ += std::abs(reduced_cost(arc));
    unbalanced_.push_back(arc.from);
    unbalanced_.push_back(arc.to);
  }
  balance(limit, [&](Literal carries) { return assignment.is_open(carries); });
  return cost_;
}

template <typename IsOpen>
void Flow::balance(int limit, IsOpen is_open) {
  for (const int node : unbalanced_) {
    while (excess_[node] > 0) {
      if (cost_ > limit) return;
      send_or_raise(node, limit, is_open);
    }
  }
  unbalanced_.clear();
}

// Sends a unit to the nearest node that lacks one, by arcs that are free to flip. If there is no
// way, raises all that it reached until one more arc is free, or else past the limit.
template <typename IsOpen>
void Flow::send_or_raise(int source, int limit, IsOpen is_open) {
  int rise = limit + 1;
  int stranded = excess_[source];
  reached_.assign(1, source);
  reached_by_[source] = no_arc;
  std::size_t next = 0;
  for (; next < reached_.size() && excess_[reached_[next]] >= 0; ++next) {
    const int node = reached_[next];
    for (const int index : arcs_at_[node]) {
      const Arc& arc = arcs_[index];
      const int other = carried_[index] != 0 ? arc.from : arc.to;
      if (reached_by_[other] != unreached || !is_open(arc.carries)) continue;
      if (reduced_cost(arc) == 0) {
        reached_by_[other] = index;
        reached_.push_back(other);
        stranded += excess_[other];
      } else {
        rise = std::min(rise, std::abs(reduced_cost(arc)));
      }
    }
  }
  if (next < reached_.size()) {
    for (int node = reached_[next]; node != source;) {
      const int index = reached_by_[node];
      flip(index);
      node = arcs_[index].from + arcs_[index].to - node;
    }
  } else {
    rise = std::min(rise, (limit - cost_) / stranded + 1);
    cost_ += rise * stranded;
    for (const int node : reached_) set(potentials_[node], potentials_[node] + rise);
  }
  for (const int node : reached_) reached_by_[node] = unreached;
  visits_ += size_of(reached_);
}

void Flow::fix(Assignment& assignment, int slack) {
  // Reduced costs change only when the cost rises.
  if (slack >= fixed_for_) return;
  set(fixed_for_, slack);
  visits_ += arcs_.size() / 8;
  for (int index = 0; index < arcs_.size(); ++index) {
    const Arc& arc = arcs_[index];
    if (std::abs(reduced_cost(arc)) > slack && assignment.is_open(arc.carries))
      assignment.narrow(cheaper_way(arc), {});
  }
}

}  // namespace game
