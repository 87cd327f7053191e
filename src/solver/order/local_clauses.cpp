#include "solver/order/local_clauses.hpp"

#include <array>

namespace game {
namespace {

// A step goes from the earlier cell to the later. Each edge is said once, by its upper or left
// cell.
void define_steps(Clauses& clauses, const Variables& variables, Cell cell) {
  for (const Direction side : {Direction::right, Direction::down}) {
    const Literal later = variables.later(cell, side);
    const Literal out = variables.steps_out(cell, side);
    const Literal in = variables.steps_in(cell, side);
    const Literal crosses = variables.crosses(cell, side);
    clauses.insert(clauses.end(), {{~out, later},
                                   {~in, ~later},
                                   {~out, crosses},
                                   {~in, crosses},
                                   {~crosses, ~later, out},
                                   {~crosses, later, in},
                                   {~crosses, in, out}});
  }
}

// One step in and one step out, but for the start, which is earlier than all its neighbours, and
// the end, which is later.
void pass_once(Clauses& clauses, const Variables& variables, Cell cell) {
  const Literal starts = Variables::starts(cell);
  const Literal ends = Variables::ends(cell);
  const Literal endpoint = Variables::is_endpoint(cell);
  std::vector<Literal> ways_in{starts};
  std::vector<Literal> ways_out{ends};
  for (const Direction side : all_directions) {
    clauses.push_back({~starts, variables.later(cell, side)});
    clauses.push_back({~ends, ~variables.later(cell, side)});
    ways_in.push_back(variables.steps_in(cell, side));
    ways_out.push_back(variables.steps_out(cell, side));
    for (std::size_t other = 1; other + 1 < ways_in.size(); ++other) {
      clauses.push_back({~ways_in.back(), ~ways_in[other]});
      clauses.push_back({~ways_out.back(), ~ways_out[other]});
    }
  }
  clauses.insert(
      clauses.end(),
      {ways_in, ways_out, {~starts, endpoint}, {~ends, endpoint}, {~endpoint, starts, ends}});
}

// A ball that steps in goes straight on if the cell ahead is empty and later.
void roll_straight(Clauses& clauses, const Variables& variables, Cell cell) {
  for (const Direction ahead : all_directions) {
    clauses.push_back({~variables.steps_in(cell, opposite(ahead)), ~variables.later(cell, ahead),
                       variables.steps_out(cell, ahead)});
  }
}

// The ball crosses two sides of a cell, or one of an endpoint. This follows from pass_once, but it
// deduces before the direction of travel is known.
void cross_two_edges(Clauses& clauses, const Variables& variables, Cell cell) {
  std::vector<Literal> any_side;
  for (const Direction spared : all_directions) {
    const Literal a = variables.crosses(cell, turned(spared, 1));
    const Literal b = variables.crosses(cell, turned(spared, 2));
    const Literal c = variables.crosses(cell, turned(spared, 3));
    clauses.push_back({~a, ~b, ~c});
    clauses.push_back({a, b, c, Variables::is_endpoint(cell)});
    any_side.push_back(a);
  }
  clauses.push_back(any_side);
}

// Four orders round a cell or a block do not alternate: time has no saddles (see faces.hpp).
void forbid_saddle(Clauses& clauses, const std::array<Literal, 4>& round) {
  clauses.push_back({round[0], ~round[1], round[2], ~round[3]});
  clauses.push_back({~round[0], round[1], ~round[2], round[3]});
}

}  // namespace

Clauses cell_clauses(const Variables& variables, Cell cell, const Prunings& prunings) {
  Clauses clauses;
  define_steps(clauses, variables, cell);
  pass_once(clauses, variables, cell);
  roll_straight(clauses, variables, cell);
  if (prunings.two_edges) cross_two_edges(clauses, variables, cell);
  if (prunings.saddles) {
    std::array<Literal, 4> later{};
    for (const Direction side : all_directions) later[index_of(side)] = variables.later(cell, side);
    forbid_saddle(clauses, later);
  }
  return clauses;
}

// The rules of faces.hpp, written out for the smallest face.
Clauses block_clauses(const Board& board, Cell corner, const Prunings& prunings) {
  const Variables variables(board);
  Clauses clauses;
  for (const std::size_t turn : {1U, 3U}) {
    // Walk round the block, clockwise and then anticlockwise.
    std::array<Literal, 4> rises{};
    std::array<Literal, 4> steps{};
    Cell cell = corner;
    Direction heading = turn == 1 ? Direction::right : Direction::down;
    for (std::size_t i = 0; i < 4; ++i, heading = turned(heading, turn)) {
      rises[i] = variables.later(cell, heading);
      steps[i] = variables.steps_out(cell, heading);
      cell = board.neighbour(cell, heading);
    }
    // Time cannot rise all the way round.
    clauses.push_back({~rises[0], ~rises[1], ~rises[2], ~rises[3]});
    if (prunings.saddles && turn == 1) forbid_saddle(clauses, rises);
    if (!prunings.saddles || !prunings.stepped_sides) continue;
    for (std::size_t i = 0; i < 4; ++i) {
      const std::size_t next = (i + 1) % 4;
      clauses.push_back({rises[(i + 3) % 4], ~steps[i], rises[next]});
      clauses.push_back({rises[(i + 3) % 4], ~steps[i], ~steps[next], rises[(i + 2) % 4]});
    }
  }
  return clauses;
}

}  // namespace game
