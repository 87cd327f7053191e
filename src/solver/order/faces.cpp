#include "solver/order/faces.hpp"

#include <utility>

namespace game {
namespace {

constexpr std::size_t forwards = 0;
constexpr std::size_t backwards = 1;

// The two faces along an edge are told apart by the heading that keeps each on the right.
std::size_t hand_of(Direction heading) { return index_of(heading) / 2; }

bool has_block_on_right(const Board& board, Cell cell, Direction heading) {
  const Cell beside = board.neighbour(cell, right_of(heading));
  return board.is_empty(beside) && board.is_empty(board.neighbour(beside, heading));
}

// Whether `edge` comes after `from`, and before `to`, in walking order.
bool lies_between(int edge, int from, int to) {
  return from < to ? from < edge && edge < to : from < edge || edge < to;
}

}  // namespace

FacePropagator::FacePropagator(const Board& board, Box inside, const Prunings& prunings, Cdcl& cdcl,
                               Pacer& pacer)
    : stepped_sides_(prunings.stepped_sides),
      edges_(1),
      walked_at_(Variables::count(board), pacer) {
  if (!prunings.saddles) return;
  for (const bool are_cut : {true, false}) add_faces(board, inside, are_cut, cdcl, pacer);
}

void FacePropagator::add_faces(const Board& board, Box inside, bool are_cut, Cdcl& cdcl,
                               Pacer& pacer) {
  const Variables variables(board);
  Table<Cell, int> last_edge_at(board.grid_size());
  std::vector<Literal> somewhere;
  for (const Cell cell : board.empty_cells()) {
    pacer.step();
    if (inside.contains(board.position_of(cell)) == are_cut) continue;
    for (const Direction heading : all_directions) {
      const Cell next = board.neighbour(cell, heading);
      if (!board.is_empty(next) || has_block_on_right(board, cell, heading)) continue;
      if (walked_at_[variables.edge(cell, heading)][hand_of(heading)] != 0 ||
          !inside.contains(board.position_of(next)))
        continue;
      const int first = edges_.size();
      add_face(board, inside, cell, heading, last_edge_at);

      // Time cannot rise all the way round, nor fall. A blank edge satisfies both clauses.
      for (const Slope slope : {rising, falling}) {
        somewhere.clear();
        for (int edge = first; edge < edges_.size(); ++edge)
          somewhere.push_back(edges_[edge].slopes[slope]);
        cdcl.require(somewhere);
      }
    }
  }
}

void FacePropagator::add_face(const Board& board, Box inside, Cell cell, Direction heading,
                              Table<Cell, int>& last_edge_at) {
  const Variables variables(board);
  const int first = edges_.size();
  // Any two stretches that are cut may be parts of one walk.
  const bool is_cut = !inside.contains(board.position_of(cell));
  const int first_of_walk = is_cut ? 1 : first;
  while (walked_at_[variables.edge(cell, heading)][hand_of(heading)] == 0) {
    const int edge = edges_.size();
    walked_at_[variables.edge(cell, heading)][hand_of(heading)] = edge;
    const bool is_repeat = last_edge_at[cell] >= first_of_walk;
    if (is_repeat) edges_[last_edge_at[cell]].begins_at_repeat = true;
    last_edge_at[cell] = edge;
    edges_.push_back({{{variables.later(cell, heading), ~variables.later(cell, heading)}},
                      {{variables.steps_out(cell, heading), variables.steps_in(cell, heading)}},
                      {{edge + 1, edge - 1}},
                      faces_.size(),
                      is_repeat});
    cell = board.neighbour(cell, heading);
    if (is_cut && !inside.contains(board.position_of(cell))) {
      const Literal always = ~false_literal;
      edges_.push_back(
          {{{always, always}}, {{~always, ~always}}, {{first, edge}}, faces_.size(), true});
      break;
    }
    heading = right_of(heading);
    while (!board.is_empty(board.neighbour(cell, heading))) heading = left_of(heading);
  }
  edges_[first].neighbours[backwards] = edges_.size() - 1;
  edges_[edges_.size() - 1].neighbours[forwards] = first;
  faces_.push_back({});
}

bool FacePropagator::propagate(Assignment& assignment) {
  while (seen_ < assignment.size()) {
    const Narrowing& step = assignment[seen_++];
    if (index_of(step.variable) >= walked_at_.size()) continue;
    for (const int edge : walked_at_[step.variable]) {
      if (edge != 0 && !notice(assignment, step, edge)) return false;
    }
  }
  return true;
}

bool FacePropagator::notice(Assignment& assignment, const Narrowing& step, int edge) {
  const Edge& walked = edges_[edge];
  const Slope slope = (step.after & values_of(walked.slopes[rising])) != 0 ? rising : falling;
  if (step.makes_true(walked.slopes[slope]) && !extend_arc(assignment, edge, slope)) return false;
  if (step.after != values_of(walked.steps[slope])) return true;
  // Only a step that a run from the other arc can reach is news.
  const auto leads_here = [&](int beside) {
    const Edge& other = edges_[beside];
    return assignment.is_false(other.slopes[slope]) || assignment.is_true(other.steps[slope]);
  };
  return !(leads_here(walked.neighbours[forwards]) || leads_here(walked.neighbours[backwards])) ||
         check_stepped_side(assignment, faces_[walked.face], slope);
}

bool FacePropagator::extend_arc(Assignment& assignment, int edge, Slope slope) {
  Face& face = faces_[edges_[edge].face];
  Arc& arc = face[slope];
  Arc& other = face[reverse(slope)];
  // With one slope known, the other could still lie in any gap.
  if (arc.seed != 0 && other.seed == 0) return true;
  if (arc.seed != 0 && !lies_between(edge, arc.ends[forwards], arc.ends[backwards])) return true;
  changes_.push_back({edges_[edge].face, assignment.level(), face});

  if (arc.seed != 0) {
    const bool is_ahead = lies_between(edge, arc.seed, other.seed);
    const int old_end = std::exchange(arc.ends[is_ahead ? forwards : backwards], edge);
    return (is_ahead ? fill(assignment, old_end, edge, slope, other.seed)
                     : fill(assignment, edge, old_end, slope, other.seed)) &&
           check_stepped_side(assignment, face, reverse(slope));
  }
  arc = {edge, {{edge, edge}}};
  if (other.seed == 0) return true;

  for (const std::size_t way : {forwards, backwards}) {
    int& end = other.ends[1 - way];
    end = edge;
    while (!assignment.is_false(edges_[end].slopes[slope])) end = edges_[end].neighbours[way];
  }
  return fill(assignment, other.ends[backwards], other.ends[forwards], reverse(slope), edge) &&
         check_stepped_side(assignment, face, rising) &&
         check_stepped_side(assignment, face, falling);
}

// Two edges have this slope, and the witness, outside them, has the other. An edge between them
// that differed would make time switch four times.
bool FacePropagator::fill(Assignment& assignment, int from, int to, Slope slope, int witness) {
  for (int edge = from; edge != to; edge = edges_[edge].neighbours[forwards]) {
    const Literal literal = edges_[edge].slopes[slope];
    if (assignment.is_true(literal)) continue;
    const std::array<Literal, 3> causes{
        {~edges_[from].slopes[slope], ~edges_[to].slopes[slope], edges_[witness].slopes[slope]}};
    if (!assignment.imply(literal, causes)) return false;
  }
  return true;
}

// Follows the steps of this slope from both ends of the other arc.
bool FacePropagator::check_stepped_side(Assignment& assignment, const Face& face, Slope slope) {
  const Arc& other = face[reverse(slope)];
  if (!stepped_sides_ || other.seed == 0 || face[slope].seed == 0) return true;

  std::array<int, 2> after_run{};
  for (const std::size_t way : {forwards, backwards}) {
    const int before = other.ends[way];
    const int after = after_run[way] = follow_steps(assignment, before, way, slope);
    // The side goes on after a run, unless the other side is the single edge that the run left.
    if (after == 0 || assignment.is_true(edges_[after].slopes[slope]) || after == before ||
        after == edges_[before].neighbours[way]) {
      continue;
    }
    causes_.clear();
    explain_run(before, after, way, slope);
    if (!assignment.imply(edges_[after].slopes[slope], causes_)) return false;
  }

  // If one edge parts the two runs, the ball does not step along it.
  const int parting = after_run[forwards];
  if (parting != after_run[backwards] || parting == 0 ||
      other.ends[forwards] == other.ends[backwards]) {
    return true;
  }
  const Literal no_step = ~edges_[parting].steps[slope];
  if (assignment.is_true(no_step)) return true;
  causes_.clear();
  for (const std::size_t way : {forwards, backwards})
    explain_run(other.ends[way], parting, way, slope);
  return assignment.imply(no_step, causes_);
}

// The edge after the run of steps that follows `before`, or 0 if the run is of no use.
int FacePropagator::follow_steps(const Assignment& assignment, int before, std::size_t way,
                                 Slope slope) const {
  int after = edges_[before].neighbours[way];
  while (assignment.is_true(edges_[after].steps[slope])) {
    const int next = edges_[after].neighbours[way];
    // The argument needs the cells of a run to lie on one side alone, so the walk repeats none.
    if (edges_[way == forwards ? next : after].begins_at_repeat) return 0;
    after = next;
  }
  return after;
}

void FacePropagator::explain_run(int before, int after, std::size_t way, Slope slope) {
  causes_.push_back(edges_[before].slopes[slope]);
  for (int edge = edges_[before].neighbours[way]; edge != after;
       edge = edges_[edge].neighbours[way]) {
    causes_.push_back(~edges_[edge].steps[slope]);
  }
}

void FacePropagator::backtrack(const Assignment& assignment) {
  Propagator::backtrack(assignment);
  for (; !changes_.empty() && changes_.back().level > assignment.level(); changes_.pop_back()) {
    faces_[changes_.back().face] = changes_.back().before;
  }
}

}  // namespace game
