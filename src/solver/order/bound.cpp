#include "solver/order/bound.hpp"

#include <algorithm>
#include <utility>

namespace game {

Literal BoundPropagator::uses_port(Cell cell, std::size_t port) const {
  if (port == no_port) return false_literal;
  return port == endpoint_port ? Variables::is_endpoint(cell)
                               : variables_.crosses(cell, all_directions[port]);
}

std::size_t BoundPropagator::choose_toll_port(const Assignment& assignment, Cell cell) const {
  const auto may_use = [&](std::size_t side) {
    return !assignment.is_false_for_good(uses_port(cell, side % 4));
  };
  const auto may_pass = [&](std::size_t side) { return may_use(side) && may_use(side + 2); };
  if (!has_tolls_ || may_pass(0) == may_pass(1)) return no_port;
  const std::size_t across = may_pass(0) ? 1 : 0;
  return may_use(across) ? across : may_use(across + 2) ? across + 2 : endpoint_port;
}

void BoundPropagator::begin(const Assignment& assignment) {
  // The first flow takes quadratic time at worst, during which a stop would have to wait.
  constexpr int most_open_cells = 5000;
  const auto is_open = [&](Cell cell) {
    return has_several(assignment.root_values(variables_.edge(cell, Direction::right))) ||
           has_several(assignment.root_values(variables_.edge(cell, Direction::down)));
  };
  has_tolls_ =
      has_tolls_ && std::count_if(cells_.begin(), cells_.end(), is_open) <= most_open_cells;
  toll_ports_.resize(board_.grid_size());
  is_uncounted_.resize(board_.grid_size());
  for (const Cell cell : cells_) {
    toll_ports_[cell] = static_cast<std::uint8_t>(choose_toll_port(assignment, cell));
    is_uncounted_[cell] = yes;
  }
  flow_ = std::make_unique<Flow>(has_tolls_ ? network() : Flow::Network{}, assignment, most_stops_);
  for (const Cell cell : cells_) count_if_stop(assignment, cell);
  seen_ = assignment.size();
}

Flow::Network BoundPropagator::network() const {
  // Each cell of colour 0 sends two units and each of colour 1 takes two. A port that leads to none
  // of the cells leads to a hub. For a part of a route there is one, which makes up the balance.
  //
  // In a whole route those ports are the endpoints. If colour 0 has s cells more, then 1 + s of the
  // endpoints have colour 0 and 1 - s have colour 1 (see colours.hpp). So one hub takes 1 + s
  // units, and another sends 1 - s.
  const int sending_hub = board_.grid_size();
  const int taking_hub = sending_hub + (is_whole_route_ ? 1 : 0);
  Table<int, int> supplies(taking_hub + 1);
  std::vector<Flow::Arc> arcs;
  const auto toll = [&](Cell cell, std::size_t port) { return toll_ports_[cell] == port ? 1 : 0; };
  for (const Cell cell : cells_) {
    const int node = index_of(cell);
    const bool sends = board_.colour(cell) == 0;
    supplies[node] = sends ? 2 : -2;
    for (const int hub : {sending_hub, taking_hub}) supplies[hub] -= supplies[node] / 2;
    for (std::size_t port = 0; port <= endpoint_port; ++port) {
      const Literal used = uses_port(cell, port);
      const Cell other = board_.neighbour(cell, all_directions[port % 4]);
      if (port == endpoint_port || is_uncounted_[other] == no) {
        arcs.push_back(
            {sends ? node : sending_hub, sends ? taking_hub : node, toll(cell, port), used});
      } else if (sends) {
        arcs.push_back(
            {node, index_of(other), toll(cell, port) + toll(other, (port + 2) % 4), used});
      }
    }
  }
  ++supplies[sending_hub];
  --supplies[taking_hub];
  return {std::move(supplies), std::move(arcs)};
}

void BoundPropagator::count_if_stop(const Assignment& assignment, Cell cell) {
  if (is_uncounted_[cell] == no) return;
  const auto is_barred = [&](std::size_t port) {
    return assignment.is_false(uses_port(cell, port));
  };
  if (!is_barred(toll_ports_[cell]) || !(is_barred(0) || is_barred(2)) ||
      !(is_barred(1) || is_barred(3)))
    return;
  is_uncounted_[cell] = no;
  stops_.push_back({cell, assignment.size()});
}

bool BoundPropagator::propagate(Assignment& assignment) {
  if (most_stops_ == too_many_rolls) return true;
  if (!flow_) begin(assignment);
  for (; seen_ < assignment.size(); ++seen_) {
    const Narrowing& step = assignment[seen_];
    const Cell cell = Variables::cell_of(step.variable);
    const Variables::Kind kind = Variables::kind_of(step.variable);
    if (kind == Variables::of_cell || index_of(cell) >= board_.grid_size() ||
        !step.makes_true(literal_of(step.variable, Variables::a_gap))) {
      continue;
    }
    const Direction side = kind == Variables::of_right_edge ? Direction::right : Direction::down;
    for (const Cell each : {cell, board_.neighbour(cell, side)}) count_if_stop(assignment, each);
  }

  const int most_tolls = most_stops_ - size_of(stops_);
  const int slack = most_tolls - flow_->least_cost(assignment, most_tolls);
  if (slack < 0) return assignment.fail_by_decisions();
  flow_->fix(assignment, slack);
  return true;
}

void BoundPropagator::backtrack(const Assignment& assignment) {
  Propagator::backtrack(assignment);
  if (flow_) flow_->backtrack(assignment);
  std::vector<Cell> doubtful;
  for (; !stops_.empty() && stops_.back().counted_at > assignment.size(); stops_.pop_back())
    doubtful.push_back(stops_.back().cell);
  // Those that were counted late may rest on steps that stay.
  for (const Cell cell : doubtful) {
    is_uncounted_[cell] = yes;
    count_if_stop(assignment, cell);
  }
}

}  // namespace game
