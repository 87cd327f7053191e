#include "solver/large/cycles.hpp"

#include <algorithm>
#include <utility>

namespace game {
namespace {

bool is_false(Literal literal, const Domains& domains) {
  return (domains[literal.variable] & literal.values) == 0;
}

}  // namespace

TimeGraph::TimeGraph(const Board& board, const Domains& settled, Pacer& pacer)
    : board_(board), settled_(settled) {
  Table<Cell, int> chain_of(board.grid_size());
  // A chain begins where no step leads in. The cells that are left after those form loops of steps,
  // and a loop gets an arc to itself wherever its chain is begun.
  for (const bool takes_loops : {false, true}) {
    for_each_place(Box::whole(board), [&](Position place) {
      const Cell cell = board.cell_at(place);
      if (!board.is_empty(cell) || chain_of[cell] != 0) return;
      const Values step_in = a_step & ~away_from((place.row + place.column) % 2);
      const auto leads_in = [&](Direction side) {
        return settled[variables_.edge(cell, side)] == step_in;
      };
      if (takes_loops || std::none_of(all_directions.begin(), all_directions.end(), leads_in))
        add_chain(cell, chain_of, pacer);
    });
  }
}

// Each edge gets its arcs when the second of its two cells is reached.
void TimeGraph::add_chain(Cell first, Table<Cell, int>& chain_of, Pacer& pacer) {
  const int chain = arcs_from_.size();
  arcs_from_.push_back({});
  Values outwards = away_from(board_.colour(first));
  for (Cell next = first; next != no_cell; outwards = any_edge - outwards) {
    const Cell cell = std::exchange(next, no_cell);
    chain_of[cell] = chain;
    pacer.step();
    for (const Direction side : all_directions) {
      const Variable edge = variables_.edge(cell, side);
      const Cell beside = board_.neighbour(cell, side);
      const int other = chain_of[beside];
      if (other == 0) {
        if (settled_[edge] == (outwards & a_step)) next = beside;
        continue;
      }
      // Time may run in from an earlier cell of the same chain, but running out to one is a cycle.
      if ((settled_[edge] & outwards) != 0) add_arc(other, {chain, {edge, any_edge - outwards}});
      if (other != chain && (settled_[edge] & ~outwards) != 0)
        add_arc(chain, {other, {edge, outwards}});
    }
  }
}

// Two chains often run side by side, and one settled arc between them is enough.
void TimeGraph::add_arc(int later_chain, Arc arc) {
  std::vector<Arc>& arcs = arcs_from_[later_chain];
  const auto makes_it_needless = [&](const Arc& old) {
    return old.earlier_chain == arc.earlier_chain && is_false(old.way_out, settled_);
  };
  constexpr int most_compared = 8;
  if (std::any_of(arcs.end() - std::min(most_compared, size_of(arcs)), arcs.end(),
                  makes_it_needless))
    return;
  arcs.push_back(arc);
  ++arcs_;
}

// Searches depth first, back in time, until it meets a chain that is on its own path. Gives 0 if it
// never does.
int TimeGraph::chain_on_a_cycle(const Domains& chosen) const {
  enum class State : std::uint8_t { unseen, on_the_path, finished };
  Table<int, State> states(arcs_from_.size(), State::unseen);
  Table<int, std::size_t> arcs_tried(arcs_from_.size());
  for (int root = 1; root < arcs_from_.size(); ++root) {
    for (std::vector<int> path{root}; !path.empty();) {
      const int chain = path.back();
      if (arcs_tried[chain] == arcs_from_[chain].size()) {
        states[chain] = State::finished;
        path.pop_back();
        continue;
      }
      states[chain] = State::on_the_path;
      const Arc& arc = arcs_from_[chain][arcs_tried[chain]++];
      if (!is_false(arc.way_out, chosen)) continue;
      if (states[arc.earlier_chain] == State::on_the_path) return arc.earlier_chain;
      if (states[arc.earlier_chain] == State::unseen) path.push_back(arc.earlier_chain);
    }
  }
  return 0;
}

// Searches breadth first from a chain on a cycle, until it is back at that chain.
bool TimeGraph::find_cycle(const Domains& chosen, Cycle& cycle) const {
  const int origin = chain_on_a_cycle(chosen);
  if (origin == 0) return false;
  Table<int, std::pair<int, Literal>> reached_from(arcs_from_.size());
  std::vector<int> queue{origin};
  for (std::size_t next = 0; reached_from[origin].first == 0; ++next) {
    const int chain = queue[next];
    for (const Arc& arc : arcs_from_[chain]) {
      if (!is_false(arc.way_out, chosen) || reached_from[arc.earlier_chain].first != 0) continue;
      reached_from[arc.earlier_chain] = {chain, arc.way_out};
      queue.push_back(arc.earlier_chain);
    }
  }
  cycle = {{}, board_.position_of(Variables::cell_of(reached_from[origin].second.variable))};
  int chain = origin;
  do {
    const Literal way_out = reached_from[chain].second;
    if (!is_false(way_out, settled_)) cycle.ways_out.push_back(way_out);
    chain = reached_from[chain].first;
  } while (chain != origin);
  return true;
}

}  // namespace game
