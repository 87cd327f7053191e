#include "solver/large/assembly.hpp"

#include <algorithm>

namespace game {

Assembly::Assembly(const Board& board, const Domains& settled, Pacer& pacer)
    : board_(board),
      pacer_(pacer),
      components_(open_components(board, settled, pacer)),
      time_graph_(board, settled, pacer),
      chosen_(settled) {
  for (int number = 0; number < count_components(); ++number) {
    for (const Position place : component(number).cells)
      owners_.emplace_back(board.cell_at(place), number);
  }
  std::sort(owners_.begin(), owners_.end());
}

int Assembly::component_of(Literal literal) const {
  const auto first_of_cell = std::make_pair(Variables::cell_of(literal.variable), 0);
  return std::lower_bound(owners_.begin(), owners_.end(), first_of_cell)->second;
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

Route Assembly::route() const {
  pacer_.step(board_.grid_size());
  return read_route(board_, [&](Variable variable) { return values(variable); });
}

}  // namespace game
