#pragma once

#include <array>
#include <cstdint>

#include "solver/search.hpp"

namespace game {

// The sweep gives up if its diagrams need more memory than this, which is several times what they
// need on any known board within 30x30.
constexpr std::int64_t usual_bytes_of_the_sweep = 128000000;

// All that the schedule looks at.
struct Standing {
  Progress progress;
  std::array<bool, count_of_parts> can_run;
  int empty_cells;
  int grid_size;
  int possible_endpoints;
};

// Says which part of the solver runs next. Each part is quick on some boards where the others are
// hopeless, and nothing tells those boards apart beforehand. So the parts take turns, and the first
// to finish has proved the answer. (The field's term is a portfolio.)
//
// Each part is charged for the work that it has done, at a rate that is higher if it is less likely
// to finish. The part with the lowest charge runs next. Work is counted and never timed, so a board
// always gives the same route.
//
// The tests shrink these amounts of work, so that the parts all have turns on a tiny board.
struct Schedule {
  // Later slices grow from this one.
  std::int64_t first_slice = 1000;
  // The roll search does this much before the order search is built, as easy boards need no more.
  std::int64_t head_start = 30000;
  // The sweep waits until the searches have each done this much. So does the stage, unless the
  // board is large.
  std::int64_t work_of_an_easy_board = 200000;
  // The order search is built in one go, so it is charged beforehand, this much for each cell.
  std::int64_t work_to_build_a_cell = 30;

  // Gives Part::none if no part can run.
  Part next_part(const Standing& standing) const;
  std::int64_t next_slice(const Work& done) const;
  // False if the part cannot run, or has had all the work that it is to get.
  static bool has_turns_left(Part part, const Standing& standing);

 private:
  std::int64_t charge_of(Part part, const Standing& standing) const;
};

}  // namespace game
