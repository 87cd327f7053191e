#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/route.hpp"
#include "solver/large/assembly.hpp"

namespace game {

// Finds the shortest route within the values that probing has left.
//
// Each component takes the choice with the fewest stops that the rules of its own patch allow. The
// whole board has more rules than that, so no route has fewer stops in all. Hence if the choices
// make a route, it is the shortest. If time runs in a cycle instead, that cycle is forbidden. The
// components that such cycles link then choose again together, for the fewest stops in all, so the
// argument still holds. (The field's term is a lazy constraint.) If the choices have no cycle and
// still make no route, the minimiser gives up.
class Minimiser {
 public:
  Minimiser(const Context& context, const Domains& settled);

  Finding run();
  // This is the shortest route, if run() has found the premises consistent.
  const Route& route() const { return route_; }
  // Gives the fewest stops that the components can have in all, as far as run() has proved.
  int fewest_stops() const;
  int cycles_repaired() const { return cycles_repaired_; }

 private:
  struct Choice {
    int stops = 0;
    Assembly::Choice values;
  };
  // Components that must choose together, and the ways out of each cycle that links them.
  struct Group {
    std::vector<int> components;
    std::vector<std::vector<Literal>> cycles;
    // Breaking all those cycles takes this many stops more than the free choices have.
    int extra_stops = 0;
  };

  void adopt(int component, const Choice& choice);
  Finding choose(int component, const std::vector<Literal>& required);
  Finding check_cells() const;
  Finding repair(const TimeGraph::Cycle& cycle);
  void branch(const Group& group, std::vector<Literal> required, int extra_stops);

  Context context_;
  const Board& board_;
  const Domains& settled_;
  std::int64_t give_up_at_;
  Assembly assembly_;
  // These hold each component's present choice, and its best choice when no cycle is forbidden.
  Table<int, Choice> choices_;
  Table<int, Choice> free_choices_;
  std::vector<Group> groups_;
  // These describe the best choices that branch() has found for its group.
  int fewest_extra_stops_ = 0;
  std::vector<Choice> best_choices_;
  Route route_;
  int cycles_repaired_ = 0;
};

}  // namespace game
