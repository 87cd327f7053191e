#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "puzzle/route.hpp"
#include "solver/large/components.hpp"

namespace game {

// What a step of the stage shows about the routes that meet the premises.
struct Finding {
  enum Kind { fine, contradiction, given_up };

  Kind kind = fine;
  // Near the contradiction.
  Position place{0, 0};
};

// Finds the shortest route within the values that probing has left.
//
// Each component gets its fewest stops by the rules that its patch can see. Those are fewer than
// the whole board's, so no route has fewer stops in all, and if the choices make a route it is the
// shortest. If time runs in a cycle instead, a clause forbids that, and the components that it ties
// together choose again (a lazy constraint).
class Minimiser {
 public:
  Minimiser(const Premises& premises, const Domains& settled, std::atomic<std::int64_t>& work,
            Pacer& pacer);

  Finding run();
  // After a run that is fine.
  const Route& route() const { return route_; }

 private:
  // The values of a component's cells and of their right and lower edges.
  struct Choice {
    int stops = 0;
    std::vector<std::uint8_t> values;
  };
  // Components, and the clauses that tie them together.
  struct Knot {
    std::vector<int> components;
    std::vector<std::vector<Literal>> clauses;
  };

  bool is_false(Literal literal) const {
    return (chosen_[variable_of(literal)] & values_of(literal)) == 0;
  }
  int component_of(Literal literal) const {
    return component_of_[Variables::cell_of(variable_of(literal))];
  }
  template <typename Visit>
  void for_each_variable(int component, Visit visit) const;
  void adopt(int component, const Choice& choice);
  Finding choose(int component, const std::vector<Literal>& required);
  Finding check_cells() const;
  bool read_route();
  Finding forbid(const std::vector<Literal>& cycle);
  void branch(const Knot& knot, std::vector<Literal> required, int extra_stops);

  const Premises& premises_;
  const Board& board_;
  const Domains& settled_;
  std::atomic<std::int64_t>& work_;
  std::int64_t give_up_at_;
  Pacer& pacer_;
  Table<int, Component> components_;
  Table<Cell, int> component_of_;
  Domains chosen_;
  // For each component: what it has now, and its best when no clause binds it.
  Table<int, Choice> choices_;
  Table<int, Choice> free_choices_;
  std::vector<Knot> knots_;
  // The best that branch() has found for its knot.
  int fewest_extra_stops_ = 0;
  std::vector<Choice> best_choices_;
  Route route_;
};

}  // namespace game
