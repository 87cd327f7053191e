#pragma once

#include "solver/options.hpp"

namespace game {

enum class Goal { shortest_route, every_route };

// Says whether the options call for this part on this board. The matching is the presolve's own
// affair.
inline bool is_called_for(Part part, const Options& options, Goal goal, const Board& board) {
  Engine engine = options.engine;
  // Only the searches can count.
  if (goal == Goal::every_route && (engine == Engine::all || engine == Engine::sweep))
    engine = Engine::both;
  // The other methods speak of edges, so they need two cells.
  if (engine == Engine::plain || board.count_empty_cells() < 2) engine = Engine::roll;

  const bool has_both = engine == Engine::all || engine == Engine::both;
  if (part == Part::roll_search) return has_both || engine == Engine::roll;
  if (part == Part::sweep) return engine == Engine::all || engine == Engine::sweep;
  return (has_both || engine == Engine::order) && (part != Part::stage || options.prunings.stage);
}

}  // namespace game
