#pragma once

namespace game {

// The sweep and the order search describe a route by the order in which the ball covers the cells.
// That order is called time. They ask one question of each edge and of each cell, and Values is a
// set of answers to such a question, one bit each.
using Values = unsigned;

constexpr Values lowest_of(Values values) { return values & (0U - values); }
// An edge or a cell is called open for as long as it has several values left.
constexpr bool has_several(Values values) { return (values & (values - 1)) != 0; }

// An edge joins two empty cells that are neighbours. One of them is dark on the chessboard (colour
// 0) and the other is light. Time runs forwards along the edge if the dark cell is covered first.
// The ball may step straight from one cell to the other; otherwise there is a gap in time.
enum : Values {
  step_forwards = 1,
  step_backwards = 2,
  gap_forwards = 4,
  gap_backwards = 8,
  forwards = step_forwards | gap_forwards,
  backwards = step_backwards | gap_backwards,
  a_step = step_forwards | step_backwards,
  a_gap = gap_forwards | gap_backwards,
  any_edge = a_step | a_gap
};

// A cell is the start of the route, or its end, or the ball passes through it.
enum : Values {
  passed_through = 1,
  the_start = 2,
  the_end = 4,
  an_endpoint = the_start | the_end,
  any_cell = passed_through | an_endpoint
};

// Gives the values of an edge with time running the other way.
constexpr Values reversed(Values values) {
  return (values & forwards) << 1U | (values & backwards) >> 1U;
}

// The values of an edge by which time runs away from a cell of this colour.
constexpr Values away_from(int colour) { return colour == 0 ? forwards : backwards; }

}  // namespace game
