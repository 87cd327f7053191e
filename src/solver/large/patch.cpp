#include "solver/large/patch.hpp"

#include <algorithm>
#include <utility>

namespace game {
namespace {

// The values of an edge depend on the colours of its cells, so a frame must keep the colours.
Box frame_round(Box box, const Board& board) {
  Box frame = with_margin(box, 1, board);
  frame.first.column -= (frame.first.row + frame.first.column) % 2;
  return frame;
}

Board crop(const Board& whole, Box frame) {
  Board board(frame.height(), frame.width());
  for_each_place(Box::whole(board), [&](Position place) {
    const Position there{place.row + frame.first.row - 1, place.column + frame.first.column - 1};
    board.set_empty(board.cell_at(place), whole.is_empty(whole.cell_at(there)));
  });
  return board;
}

}  // namespace

Patch::Patch(const Context& context, Box box)
    : context_(context),
      box_(box),
      frame_(frame_round(box, context.premises.board)),
      board_(crop(context.premises.board, frame_)),
      propagator_(
          board_, {board_.position_of(cell_at(box.first)), board_.position_of(cell_at(box.last))},
          [&](Cell cell) { return context.premises.may_be_endpoint(place_of(cell)); },
          context.premises.prunings, context.rules, context.pacer) {
  if (context.premises.fixed_start == no_cell) return;
  const Position start = context.premises.board.position_of(context.premises.fixed_start);
  if (box.contains(start)) {
    network_.narrow(Variables::of(cell_at(start)), the_start);
  } else {
    forbid(the_start);
  }
}

void Patch::forbid(Values endpoint) {
  for (const Cell cell : board_.empty_cells()) network_.narrow(Variables::of(cell), ~endpoint);
}

void Patch::load(const Domains& domains) {
  for_each_place(frame_, [&](Position place) {
    const Variable there = Variables::of(context_.premises.board.cell_at(place));
    context_.pacer.step();
    for (int kind = 0; kind < Variables::per_cell; ++kind)
      network_.narrow(Variables::of(cell_at(place)) + kind, domains[there + kind]);
  });
}

void Patch::store(Box area, Domains& domains) const {
  for_each_place(area, [&](Position place) {
    const Variable there = Variables::of(context_.premises.board.cell_at(place));
    for (int kind = 0; kind < Variables::per_cell; ++kind)
      domains[there + kind] =
          static_cast<std::uint8_t>(network_.values(Variables::of(cell_at(place)) + kind));
  });
}

void Patch::require(Literal literal) {
  const Position place = context_.premises.board.position_of(Variables::cell_of(literal.variable));
  network_.narrow(Variables::of(cell_at(place)) + Variables::kind_of(literal.variable),
                  literal.values);
}

void Patch::require_only(Values endpoint) {
  forbid(an_endpoint - endpoint);
  propagator_.endpoints.require(endpoint);
}

// Reports the work that is new since the last call, and gives the pacer a chance to pause.
void Patch::charge(std::int64_t work_since_building) {
  constexpr int work_of_a_pacer_step = 8;
  const std::int64_t total = Propagator::work_to_build(board_) + work_since_building;
  const std::int64_t more = total - std::exchange(work_charged_, total);
  context_.work += more;
  context_.pacer.step(static_cast<int>(more / work_of_a_pacer_step));
}

bool Patch::probe(const std::vector<Position>& cells, std::int64_t budget) {
  const std::int64_t give_up_at = network_.work() + budget;
  bool is_consistent = propagator_.propagate();
  charge(network_.work());
  std::vector<Variable> edges;
  for (const Position place : cells) {
    for (const int kind : {Variables::of_right_edge, Variables::of_lower_edge})
      edges.push_back(Variables::of(cell_at(place)) + kind);
  }
  for (int changes = -1; is_consistent && changes < network_.count_changes();) {
    changes = network_.count_changes();
    // These values are known to pass their probe in this round.
    Table<Variable, std::uint8_t> passed(Variables::count(board_));
    edges.erase(std::remove_if(edges.begin(), edges.end(),
                               [&](Variable edge) { return !network_.is_open(edge); }),
                edges.end());
    for (auto edge = edges.begin(); is_consistent && edge != edges.end(); ++edge) {
      if (!network_.is_open(*edge)) continue;
      has_run_out_of_budget_ = network_.work() > give_up_at;
      if (has_run_out_of_budget_) return true;
      is_consistent = probe_edge(*edge, passed);
      charge(network_.work());
    }
  }
  return is_consistent;
}

bool Patch::probe_edge(Variable edge, Table<Variable, std::uint8_t>& passed) {
  while (network_.is_open(edge)) {
    const Values value = lowest_of(network_.values(edge) & ~Values{passed[edge]});
    if (value == 0) break;
    const Network::Mark mark = network_.mark();
    network_.narrow(edge, value);
    const bool passes = propagator_.propagate();
    // A value that this one implies can imply no more than this one did, so it passes too.
    for (int i = mark.changes; passes && i < network_.count_changes(); ++i) {
      const Network::Change change = network_.change(i);
      if (!has_several(change.after))
        passed[change.variable] |= static_cast<std::uint8_t>(change.after);
    }
    network_.undo(mark);
    if (passes) continue;
    network_.narrow(edge, ~value);
    if (!propagator_.propagate()) return false;
  }
  return true;
}

Finding Patch::search(const std::vector<Position>& places, std::int64_t budget,
                      const std::function<int(int stops)>& on_way) {
  const bool is_consistent = propagator_.propagate();
  charge(network_.work());
  if (!is_consistent) return {Finding::contradictory, trouble()};
  std::vector<Cell> cells(places.size());
  std::transform(places.begin(), places.end(), cells.begin(),
                 [&](Position place) { return cell_at(place); });

  TreeSearch search(propagator_, cells);
  search.begin();
  const std::int64_t give_up_at = search.work() + budget;
  Finding::Kind kind = Finding::contradictory;
  for (int most_stops = any_number_of_stops; most_stops >= 0;) {
    if (search.work() >= give_up_at) return {Finding::unknown};
    constexpr std::int64_t longest_slice = 100000;
    const TreeSearch::Outcome outcome = search.run(most_stops, std::min(longest_slice, budget));
    charge(search.work());
    if (outcome == TreeSearch::Outcome::exhausted) break;
    if (outcome == TreeSearch::Outcome::paused) continue;
    kind = Finding::consistent;
    most_stops = on_way(search.stops());
  }
  return {kind, trouble()};
}

Position Patch::trouble() const {
  if (network_.failed_at() != no_variable)
    return place_of(Variables::cell_of(network_.failed_at()));
  return {(box_.first.row + box_.last.row) / 2, (box_.first.column + box_.last.column) / 2};
}

}  // namespace game
