#include "solver/large/assembly.hpp"

#include "puzzle/replay.hpp"

namespace game {

Assembly::Assembly(const Board& board, const Domains& settled, Pacer& pacer)
    : board_(board),
      settled_(settled),
      pacer_(pacer),
      components_(open_components(board, settled, pacer)),
      component_of_(board.grid_size()),
      chosen_(settled) {
  for (int number = 0; number < count_components(); ++number) {
    for (const Position place : component(number).cells)
      component_of_[board.cell_at(place)] = number;
  }
}

template <typename Visit>
void Assembly::for_each_variable(int number, Visit visit) const {
  for (const Position place : component(number).cells) {
    for (int kind = 0; kind < Variables::per_cell; ++kind)
      visit(Variables::of(board_.cell_at(place)) + kind);
  }
}

Assembly::Choice Assembly::adopt_from(const Patch& patch, int number) {
  for (const Position place : component(number).cells) patch.store({place, place}, chosen_);
  Choice choice;
  for_each_variable(number, [&](Variable variable) { choice.push_back(chosen_[variable]); });
  return choice;
}

void Assembly::adopt(int number, const Choice& choice) {
  auto value = choice.begin();
  for_each_variable(number, [&](Variable variable) { chosen_[variable] = *value++; });
}

bool Assembly::makes_route(Route& route) const {
  route = read_route(board_, [&](Literal literal) { return is_false(literal); });
  pacer_.step(board_.grid_size());
  const Replay played = replay(board_, route);
  if (played.verdict != Verdict::wins) return false;
  // The ball could have rolled past a turn of the steps, or stopped short of one, and still won.
  const Variables variables(board_);
  Cell ball = board_.cell_at(route.start);
  auto stop = played.stops.begin();
  for (const Direction move : route.moves) {
    for (const Cell last = board_.cell_at(*++stop); ball != last;
         ball = board_.neighbour(ball, move)) {
      if (is_false(variables.steps_out(ball, move))) return false;
    }
  }
  return true;
}

bool Assembly::has_cycle(std::vector<Literal>& ways_out, Position& place) const {
  const std::vector<Literal> clause = clause_against_a_cycle(
      board_, [&](Literal literal) { return is_false(literal); }, pacer_);
  ways_out.clear();
  for (const Literal literal : clause) {
    if ((settled_[variable_of(literal)] & values_of(literal)) != 0) ways_out.push_back(literal);
  }
  if (!clause.empty()) place = board_.position_of(Variables::cell_of(variable_of(clause.front())));
  return !clause.empty();
}

}  // namespace game
