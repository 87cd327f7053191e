#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/route.hpp"
#include "solver/large/assembly.hpp"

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
  Minimiser(const Premises& premises, const Domains& settled, Meter& work, Pacer& pacer);

  Finding run();
  // After a run that is fine.
  const Route& route() const { return route_; }
  int cycles_repaired() const { return cycles_repaired_; }

 private:
  struct Choice {
    int stops = 0;
    Assembly::Choice values;
  };
  // Components, and the clauses that tie them together.
  struct Knot {
    std::vector<int> components;
    std::vector<std::vector<Literal>> clauses;
  };

  void adopt(int component, const Choice& choice);
  Finding choose(int component, const std::vector<Literal>& required);
  Finding check_cells() const;
  Finding repair_cycle();
  void branch(const Knot& knot, std::vector<Literal> required, int extra_stops);

  const Premises& premises_;
  const Board& board_;
  const Domains& settled_;
  Meter& work_;
  std::int64_t give_up_at_;
  Pacer& pacer_;
  Assembly assembly_;
  // For each component: what it has now, and its best when no clause binds it.
  Table<int, Choice> choices_;
  Table<int, Choice> free_choices_;
  std::vector<Knot> knots_;
  // The best that branch() has found for its knot.
  int fewest_extra_stops_ = 0;
  std::vector<Choice> best_choices_;
  Route route_;
  int cycles_repaired_ = 0;
};

}  // namespace game
