#include "solver/large/patch.hpp"

#include "sat/vsids.hpp"

namespace game {
namespace {

Board crop(const Board& whole, Box frame) {
  Board board(frame.height(), frame.width());
  for_each_place(Box::whole(board), [&](Position place) {
    const Position there{place.row + frame.first.row - 1, place.column + frame.first.column - 1};
    board.set_empty(board.cell_at(place), whole.is_empty(whole.cell_at(there)));
  });
  return board;
}

constexpr std::array<Direction, 2> owned_sides{{Direction::right, Direction::down}};

}  // namespace

Patch::Patch(const Premises& premises, Box box, Meter& meter, Pacer& pacer)
    : premises_(premises),
      meter_(meter),
      pacer_(pacer),
      box_(box),
      frame_(with_margin(box, 1, premises.board)),
      board_(crop(premises.board, frame_)),
      inside_{board_.position_of(cell_at(box.first)), board_.position_of(cell_at(box.last))},
      model_(board_, inside_, premises.prunings, OrderModel::Use::probing, pacer) {
  std::vector<Position> candidates;
  for_each_place(box, [&](Position place) {
    const Cell cell = cell_at(place);
    if (!board_.is_empty(cell)) return;
    if (premises.may_be_endpoint(place)) return candidates.push_back(board_.position_of(cell));
    cdcl_.assignment().preset(Variables::of(cell), Variables::neither);
  });
  if (!candidates.empty())
    region_ = model_.endpoints.add_region(candidates, EndpointPropagator::most_cells, pacer);
  if (premises.fixed_start == no_cell) return;
  const Position start = premises.board.position_of(premises.fixed_start);
  if (box.contains(start)) {
    cdcl_.require({Variables::starts(cell_at(start))});
  } else if (!candidates.empty()) {
    cdcl_.require({~literal_of(region_, Variables::the_start)});
  }
}

void Patch::load(const Domains& domains) {
  const Variables whole(premises_.board);
  const auto take = [&](Variable variable) { require(literal_of(variable, domains[variable])); };
  for_each_place(frame_, [&](Position place) {
    const Cell cell = cell_at(place);
    if (!board_.is_empty(cell)) return;
    const Cell there = premises_.board.cell_at(place);
    pacer_.step();
    take(Variables::of(there));
    for (const Direction side : owned_sides) {
      if (board_.is_empty(board_.neighbour(cell, side))) take(whole.edge(there, side));
    }
  });
}

void Patch::store(Box area, Domains& domains) const {
  for_each_place(area, [&](Position place) {
    for (int kind = 0; kind < Variables::per_cell; ++kind) {
      const Values values = board_.is_empty(cell_at(place))
                                ? cdcl_.assignment().values(Variables::of(cell_at(place)) + kind)
                                : 0;
      domains[Variables::of(premises_.board.cell_at(place)) + kind] =
          static_cast<std::uint8_t>(values);
    }
  });
}

Literal Patch::literal_for(Literal of_whole_board) const {
  const Variable variable = variable_of(of_whole_board);
  const Position place = premises_.board.position_of(Variables::cell_of(variable));
  return literal_of(Variables::of(cell_at(place)) + Variables::kind_of(variable),
                    values_of(of_whole_board));
}

void Patch::require(Literal literal) { cdcl_.require({literal_for(literal)}); }

void Patch::charge_work() {
  // A step of the pacer is worth about this much.
  constexpr int work_per_step = 8;
  const std::int64_t more = work() - std::exchange(work_charged_, work());
  meter_ += more;
  pacer_.step(static_cast<int>(more / work_per_step));
}

void Patch::require_only(Values endpoint) {
  if (region_ == no_variable) return cdcl_.require({});
  cdcl_.require({literal_of(region_, endpoint & ~Variables::both)});
}

// Propagates, and learns from each conflict, until there is none. False on a contradiction.
bool Patch::settle() {
  while (!cdcl_.is_unsatisfiable() && !cdcl_.propagate()) cdcl_.learn_from_conflict();
  charge_work();
  return !cdcl_.is_unsatisfiable();
}

bool Patch::probe(const std::vector<Position>& cells, std::int64_t budget) {
  const Assignment& assignment = cdcl_.assignment();
  const std::int64_t give_up_at = cdcl_.work() + budget;
  if (!settle()) return false;
  std::vector<Variable> edges;
  for (const Position place : cells) {
    for (const Direction side : owned_sides) edges.push_back(variables_.edge(cell_at(place), side));
  }
  for (int settled = -1; settled < assignment.size();) {
    settled = assignment.size();
    passed_ = Table<Variable, std::uint16_t>(Variables::count(board_));
    edges.erase(std::remove_if(edges.begin(), edges.end(),
                               [&](Variable edge) { return !assignment.is_open(edge); }),
                edges.end());
    for (const Variable edge : edges) {
      if (!assignment.is_open(edge)) continue;
      if (!probe_edge(edge)) return false;
      charge_work();
      if (cdcl_.work() > give_up_at) return true;
    }
  }
  return true;
}

bool Patch::probe_edge(Variable edge) {
  Assignment& assignment = cdcl_.assignment();
  while (assignment.is_open(edge)) {
    const Values untried = assignment.values(edge) & ~Values{passed_[edge]};
    if (untried == 0) break;
    const int settled = assignment.size();
    assignment.decide(literal_of(edge, lowest_of(untried)));
    if (!cdcl_.propagate()) {
      cdcl_.learn_from_conflict();
      if (!settle()) return false;
      continue;
    }
    // A value that this one implies can imply no more than it did.
    for (int i = settled; i < assignment.size(); ++i) {
      const Narrowing& step = assignment[i];
      if (!has_several(step.after) && index_of(step.variable) < passed_.size())
        passed_[step.variable] |= step.after;
    }
    cdcl_.backtrack(0);
  }
  return true;
}

void Patch::branch_on(const std::vector<Position>& places) {
  auto brancher = std::make_unique<Vsids>(cdcl_.assignment().count_variables(), pacer_);
  Table<Variable, Flag> is_allowed(Variables::count(board_), no);
  for (const Position place : places) {
    for (const Direction side : all_directions) {
      const Variable edge = variables_.edge(cell_at(place), side);
      if (cdcl_.assignment().is_open(edge) && std::exchange(is_allowed[edge], yes) == no)
        brancher->allow(edge, false);
    }
  }
  cdcl_.branch_by(std::move(brancher));
}

Cdcl::Outcome Patch::search_until(std::int64_t give_up_at) {
  constexpr int slice = 100000;
  Cdcl::Outcome outcome = Cdcl::Outcome::paused;
  while (outcome == Cdcl::Outcome::paused && cdcl_.work() < give_up_at) {
    outcome = cdcl_.search(slice);
    charge_work();
  }
  return outcome;
}

Patch::Verdict Patch::search(const std::vector<Position>& places, std::int64_t budget,
                             const std::function<void(int stops)>& best) {
  std::vector<Cell> cells(places.size());
  std::transform(places.begin(), places.end(), cells.begin(),
                 [&](Position place) { return cell_at(place); });
  branch_on(places);
  model_.bound.count_stops_of(cells, false);
  const std::int64_t give_up_at = cdcl_.work() + budget;
  for (Verdict verdict = Verdict::contradictory;; verdict = Verdict::consistent) {
    const Cdcl::Outcome outcome = search_until(give_up_at);
    if (outcome == Cdcl::Outcome::unsatisfiable) return verdict;
    if (outcome == Cdcl::Outcome::paused) return Verdict::unknown;
    if (!best) return Verdict::consistent;
    const int stops = count_stops(cells);
    best(stops);
    model_.bound.limit_stops(stops - 1);
  }
}

Patch::Verdict Patch::list(const std::vector<Position>& places, std::int64_t budget,
                           const std::function<bool()>& each) {
  branch_on(places);
  const std::int64_t give_up_at = cdcl_.work() + budget;
  for (Verdict verdict = Verdict::contradictory;; verdict = Verdict::consistent) {
    const Cdcl::Outcome outcome = search_until(give_up_at);
    if (outcome == Cdcl::Outcome::unsatisfiable) return verdict;
    if (outcome == Cdcl::Outcome::paused || !each()) return Verdict::unknown;
    enumerator_.pass_solution(cdcl_);
  }
}

int Patch::count_stops(const std::vector<Cell>& cells) const {
  const auto crosses = [&](Cell cell, Direction side) {
    return !cdcl_.assignment().is_false(variables_.crosses(cell, side));
  };
  return static_cast<int>(std::count_if(cells.begin(), cells.end(), [&](Cell cell) {
    return !(crosses(cell, Direction::up) && crosses(cell, Direction::down)) &&
           !(crosses(cell, Direction::left) && crosses(cell, Direction::right));
  }));
}

Position Patch::trouble() const {
  for (const Literal literal : cdcl_.assignment().conflict()) {
    if (index_of(variable_of(literal)) >= Variables::count(board_)) continue;
    const Position place = board_.position_of(Variables::cell_of(variable_of(literal)));
    return {place.row + frame_.first.row - 1, place.column + frame_.first.column - 1};
  }
  return {(box_.first.row + box_.last.row) / 2, (box_.first.column + box_.last.column) / 2};
}

}  // namespace game
