#include "solver/order/bound.hpp"

#include <algorithm>

namespace game {
namespace {

// The values by which the ball uses a port.
Values using_port(Variable port) {
  return Variables::kind_of(port) == Variables::of_cell ? Values{an_endpoint} : Values{a_step};
}

}  // namespace

Bound::Bound(Propagator& propagator, const std::vector<Cell>& cells, bool is_whole_route,
             bool has_tolls)
    : propagator_(propagator),
      flow_(propagator.board.grid_size() + 2, Variables::count(propagator.board),
            propagator.network),
      toll_ports_(propagator.board.grid_size()),
      is_watched_(propagator.board.grid_size()),
      is_beside_watched_(Variables::count(propagator.board)) {
  // The first flow can take quadratic time, during which the search cannot pause. So with very many
  // open cells, the bound does without the flow and counts only the stops that are certain.
  constexpr int most_open_cells = 5000;
  const auto is_open = [&](Cell cell) {
    return network_.is_open(propagator.variables.edge(cell, Direction::right)) ||
           network_.is_open(propagator.variables.edge(cell, Direction::down));
  };
  has_tolls = has_tolls && std::count_if(cells.begin(), cells.end(), is_open) <= most_open_cells;
  for (const Cell cell : cells) {
    is_watched_[cell] = 1;
    if (has_tolls) toll_ports_[cell] = choose_toll_port(cell);
  }
  if (has_tolls) build_flow(cells, is_whole_route);
  for (const Cell cell : cells) {
    if (toll_ports_[cell] != no_variable) is_watched_[cell] = 0;
    count_if_untolled_stop(cell);
    if (is_watched_[cell] == 0) continue;
    for (const Direction side : all_directions)
      is_beside_watched_[propagator.variables.edge(cell, side)] = yes;
  }
}

Variable Bound::choose_toll_port(Cell cell) const {
  const auto port = [&](std::size_t side) {
    return propagator_.variables.edge(cell, all_directions[side]);
  };
  const auto may_use = [&](std::size_t side) {
    return (network_.values(port(side)) & a_step) != 0;
  };
  const auto may_pass = [&](std::size_t side) { return may_use(side) && may_use(side + 2); };
  if (may_pass(0) == may_pass(1)) return no_variable;
  const std::size_t across = may_pass(0) ? 1 : 0;
  if (may_use(across)) return port(across);
  return may_use(across + 2) ? port(across + 2) : Variables::of(cell);
}

// A port that leads to none of the cells leads to a hub. For a part of a route there is one hub,
// which makes up the balance. In a whole route those ports are the endpoints. If there are s more
// dark cells than light ones, 1 + s endpoints are dark and 1 - s are light (see colours.hpp). So
// one hub takes 1 + s units, and another sends 1 - s.
void Bound::build_flow(const std::vector<Cell>& cells, bool is_whole_route) {
  const Board& board = propagator_.board;
  const int sending_hub = board.grid_size();
  const int taking_hub = sending_hub + (is_whole_route ? 1 : 0);
  int surplus = 0;
  for (const Cell cell : cells) {
    const int node = index_of(cell);
    const bool sends = board.colour(cell) == 0;
    surplus += sends ? 1 : -1;
    flow_.add_supply(node, sends ? 2 : -2);
    const auto add_port = [&](Variable port, Cell other) {
      const int toll = static_cast<int>(toll_ports_[cell] == port) +
                       static_cast<int>(toll_ports_[other] == port);
      if (is_watched_[other] == 0) {
        flow_.add_arc(sends ? node : sending_hub, sends ? taking_hub : node, toll, port,
                      using_port(port));
      } else if (sends) {
        flow_.add_arc(node, index_of(other), toll, port, a_step);
      }
    };
    for (const Direction side : all_directions)
      add_port(propagator_.variables.edge(cell, side), board.neighbour(cell, side));
    add_port(Variables::of(cell), no_cell);
  }
  flow_.add_supply(sending_hub, 1 - surplus);
  flow_.add_supply(taking_hub, -1 - surplus);
}

void Bound::count_if_untolled_stop(Cell cell) {
  if (is_watched_[cell] == 0) return;
  const auto values_of = [&](Variable edge) { return network_.values(edge); };
  if (!is_certain_stop(propagator_.variables, cell, values_of)) return;
  network_.set(is_watched_[cell], 0);
  network_.set(untolled_stops_, untolled_stops_ + 1);
}

bool Bound::allows(int most_stops) {
  for (int seen = changes_seen_; seen < network_.count_changes(); ++seen) {
    const Network::Change change = network_.change(seen);
    if (is_beside_watched_[change.variable] == no || !change.loses(a_step)) continue;
    count_if_untolled_stop(Variables::cell_of(change.variable));
    count_if_untolled_stop(propagator_.variables.other_cell_of(change.variable));
  }
  network_.set(changes_seen_, network_.count_changes());

  int most_tolls = most_stops - untolled_stops_;
  // An endpoint is a stop even if it does not use its toll port.
  for (const Values endpoint : {the_start, the_end}) {
    const Variable port = toll_ports_[propagator_.endpoints.cell_of(endpoint)];
    if (port != no_variable && (network_.values(port) & using_port(port)) == 0) --most_tolls;
  }
  const int slack = most_tolls - flow_.least_cost(most_tolls);
  if (slack < 0) return false;
  least_stops_ = most_stops - slack;
  // With more slack, too few arcs are dear to pay for reading them all.
  if (slack <= 1) flow_.fix_dear_arcs(slack);
  return true;
}

}  // namespace game
