#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "solver/large/components.hpp"
#include "solver/large/cycles.hpp"

namespace game {

// The whole board, put together from what probing has settled and a choice for each component.
class Assembly {
 public:
  // A choice holds the values of a component's cells, and of their right and lower edges.
  using Choice = std::vector<std::uint8_t>;

  Assembly(const Board& board, const Domains& settled, Pacer& pacer);

  int count_components() const { return size_of(components_); }
  const Component& component(int number) const {
    return components_[static_cast<std::size_t>(number)];
  }
  // The literal must be about an edge that probing left open.
  int component_of(Literal literal) const;

  // Adopts the values that a patch has for a component, and returns them.
  Choice adopt_from(const Patch& patch, int number);
  void adopt(int number, const Choice& choice);
  Values values(Variable variable) const { return chosen_[variable]; }
  bool is_false(Literal literal) const { return (values(literal.variable) & literal.values) == 0; }

  // Gives the route that the choices make. It has no start if they make none.
  Route route() const;
  bool find_cycle(TimeGraph::Cycle& cycle) const { return time_graph_.find_cycle(chosen_, cycle); }
  int work_to_find_a_cycle() const { return time_graph_.count_arcs(); }

 private:
  template <typename Visit>
  void for_each_variable(int number, Visit visit) const;

  const Board& board_;
  Pacer& pacer_;
  std::vector<Component> components_;
  // This lists each cell of a component with the component's number, in the order of the cells.
  std::vector<std::pair<Cell, int>> owners_;
  TimeGraph time_graph_;
  Domains chosen_;
};

}  // namespace game
