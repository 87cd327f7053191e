#pragma once

namespace game {

// Each pruning can be switched off, so that tests can show that it changes no answer. The file
// beside it explains it.
struct Prunings {
  // The presolve has these.
  bool refutation = true;    // presolve/presolve.hpp
  bool square_bound = true;  // presolve/presolve.hpp
  bool colours = true;       // puzzle/colours.hpp
  bool matching = true;      // presolve/matching.hpp
  bool symmetry = true;      // presolve/symmetries.hpp
  // The roll search has these.
  bool dead_ends = true;        // roll/playfield.hpp
  bool splits = true;           // roll/split_detector.hpp
  bool relevance_zones = true;  // roll/zone.hpp
  bool shifted_starts = true;   // roll/shifts.hpp
  // The sweep and the order search have these.
  bool faces = true;          // model/face_rule.hpp
  bool stepped_sides = true;  // model/face_rule.hpp
  // This is the whole stage for large boards.
  bool stage = true;  // large/stage.hpp
};

constexpr Prunings no_prunings() {
  return {false, false, false, false, false, false, false, false, false, false, false, false};
}

}  // namespace game
