#pragma once

#include "puzzle/box.hpp"
#include "puzzle/route.hpp"

namespace game {

// The turns and reflections that make a board look exactly as it did before.
//
// Each of them takes a winning route to another winning route with as many rolls. The cells that
// one cell can be taken to are called its orbit. All the starts of an orbit are equally good, so
// the searches try only one, the orbit's leader.
class Symmetries {
 public:
  // With `is_wanted` false it finds none, so every cell is the leader of its own orbit.
  Symmetries(const Board& board, bool is_wanted);

  bool is_leader(Position start) const;
  // Gives the route and its images, one for each start of the orbit. Doing this for every route
  // from every leader gives each route of the board exactly once.
  Table<int, Route> images_of(const Route& route) const;

 private:
  // A symmetry swaps rows with columns or not, and then reverses each or not.
  struct Symmetry {
    bool transposes;
    bool reverses_rows;
    bool reverses_columns;
  };

  Position image_of(Position place, Symmetry symmetry) const;

  // This is the smallest box round the empty cells, so a margin of obstacles hides no symmetry.
  Box box_{};
  // The symmetry that moves nothing is left out.
  Table<int, Symmetry> symmetries_;
};

}  // namespace game
