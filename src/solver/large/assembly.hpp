#pragma once

#include <cstdint>
#include <vector>

#include "solver/large/components.hpp"

namespace game {

// The whole board, put together from what probing has settled and a choice for each component.
class Assembly {
 public:
  // The values of a component's cells and of their right and lower edges.
  using Choice = std::vector<std::uint8_t>;

  Assembly(const Board& board, const Domains& settled, Pacer& pacer);

  int count_components() const { return size_of(components_); }
  const Component& component(int number) const {
    return components_[static_cast<std::size_t>(number)];
  }
  // The literal must be about a cell or an edge that probing left open.
  int component_of(Literal literal) const {
    return component_of_[Variables::cell_of(variable_of(literal))];
  }

  // Adopts the values that a patch has for a component, and returns them.
  Choice adopt_from(const Patch& patch, int number);
  void adopt(int number, const Choice& choice);
  Values values(Variable variable) const { return chosen_[variable]; }
  bool is_false(Literal literal) const {
    return (values(variable_of(literal)) & values_of(literal)) == 0;
  }

  // True if the steps lead over every cell, and are those that the ball really takes.
  bool makes_route(Route& route) const;
  // Finds a cycle in time, and gives the literals that could still break it.
  bool has_cycle(std::vector<Literal>& ways_out, Position& place) const;

 private:
  template <typename Visit>
  void for_each_variable(int number, Visit visit) const;

  const Board& board_;
  const Domains& settled_;
  Pacer& pacer_;
  std::vector<Component> components_;
  Table<Cell, int> component_of_;
  Domains chosen_;
};

}  // namespace game
