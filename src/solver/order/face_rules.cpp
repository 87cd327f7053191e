#include "solver/order/face_rules.hpp"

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

// Whether `side` comes after `from`, and before `to`, in walking order.
bool lies_between(int side, int from, int to) {
  return from < to ? from < side && side < to : from < side || side < to;
}

}  // namespace

FaceRules::FaceRules(const Board& board, const Prunings& prunings, Learner& learner)
    : stepped_sides_(prunings.stepped_sides),
      sides_(1),
      sides_of_group_(board.grid_size() * Facts::groups_per_cell) {
  if (!prunings.saddles) return;
  const Facts facts(board);
  Table<Cell, int> last_side_at(board.grid_size());
  std::vector<Literal> somewhere;
  for (const Cell cell : board.empty_cells()) {
    for (const Direction heading : all_directions) {
      if (!board.is_empty(board.neighbour(cell, heading))) continue;
      if (has_block_on_right(board, cell, heading)) continue;
      if (sides_of_group_[facts.edge_group(cell, heading)][hand_of(heading)] != 0) continue;
      const int first = sides_.size();
      add_face(board, cell, heading, last_side_at);

      // Time cannot rise all the way round. A walk that takes an edge both ways needs no clause.
      for (const Slope slope : {rising, falling}) {
        somewhere.clear();
        for (int side = first; side < sides_.size(); ++side) {
          somewhere.push_back(sides_[side].slopes[slope]);
        }
        learner.require(somewhere);
      }
    }
  }
}

void FaceRules::add_face(const Board& board, Cell cell, Direction heading,
                         Table<Cell, int>& last_side_at) {
  const Facts facts(board);
  const int first = sides_.size();
  while (sides_of_group_[facts.edge_group(cell, heading)][hand_of(heading)] == 0) {
    const int side = sides_.size();
    sides_of_group_[facts.edge_group(cell, heading)][hand_of(heading)] = side;
    const bool is_repeat = last_side_at[cell] >= first;
    if (is_repeat) sides_[last_side_at[cell]].begins_at_repeat = true;
    last_side_at[cell] = side;
    sides_.push_back({{{facts.later(cell, heading), ~facts.later(cell, heading)}},
                      {{facts.steps_out(cell, heading), facts.steps_in(cell, heading)}},
                      {{side + 1, side - 1}},
                      faces_.size(),
                      is_repeat});
    cell = board.neighbour(cell, heading);
    heading = right_of(heading);
    while (!board.is_empty(board.neighbour(cell, heading))) heading = left_of(heading);
  }
  sides_[first].neighbours[backwards] = sides_.size() - 1;
  sides_[sides_.size() - 1].neighbours[forwards] = first;
  faces_.push_back({});
}

bool FaceRules::notice_at(Assignment& assignment, Literal literal, int side) {
  const Side& edge = sides_[side];
  if (variable_of(literal) == variable_of(edge.slopes[rising])) {
    return extend_arc(assignment, side, literal == edge.slopes[rising] ? rising : falling);
  }
  if (literal != edge.steps[rising] && literal != edge.steps[falling]) return true;
  return check_stepped_side(assignment, faces_[edge.face],
                            literal == edge.steps[rising] ? rising : falling);
}

bool FaceRules::extend_arc(Assignment& assignment, int side, Slope slope) {
  Face& face = faces_[sides_[side].face];
  Arc& arc = face[slope];
  Arc& other = face[reverse(slope)];
  // With one slope known, the other could still lie in any gap.
  if (arc.seed != 0 && other.seed == 0) return true;
  if (arc.seed != 0 && !lies_between(side, arc.ends[forwards], arc.ends[backwards])) return true;
  changes_.push_back({sides_[side].face, assignment.level(), face});

  if (arc.seed != 0) {
    const bool is_ahead = lies_between(side, arc.seed, other.seed);
    const int old_end = std::exchange(arc.ends[is_ahead ? forwards : backwards], side);
    return (is_ahead ? fill(assignment, old_end, side, slope, other.seed)
                     : fill(assignment, side, old_end, slope, other.seed)) &&
           check_stepped_side(assignment, face, reverse(slope));
  }
  arc = {side, {{side, side}}};
  if (other.seed == 0) return true;

  for (const std::size_t way : {forwards, backwards}) {
    int& end = other.ends[1 - way];
    end = side;
    while (!assignment.is_false(sides_[end].slopes[slope])) end = sides_[end].neighbours[way];
  }
  return fill(assignment, other.ends[backwards], other.ends[forwards], reverse(slope), side) &&
         check_stepped_side(assignment, face, rising) &&
         check_stepped_side(assignment, face, falling);
}

// Two sides have this slope, and the witness, outside them, has the other. A side between them
// that differed would make time switch four times.
bool FaceRules::fill(Assignment& assignment, int from, int to, Slope slope, int witness) {
  for (int side = from; side != to; side = sides_[side].neighbours[forwards]) {
    const Literal literal = sides_[side].slopes[slope];
    if (assignment.is_true(literal)) continue;
    const std::array<Literal, 4> reason{{literal, ~sides_[from].slopes[slope],
                                         ~sides_[to].slopes[slope], sides_[witness].slopes[slope]}};
    if (!assignment.imply(literal, assignment.note(reason))) return false;
  }
  return true;
}

// Follows the steps of this slope from both ends of the other arc.
bool FaceRules::check_stepped_side(Assignment& assignment, const Face& face, Slope slope) {
  const Arc& other = face[reverse(slope)];
  if (!stepped_sides_ || other.seed == 0 || face[slope].seed == 0) return true;

  std::array<Run, 2> runs{};
  for (const std::size_t way : {forwards, backwards}) {
    const Run run = runs[way] = follow_steps(assignment, other.ends[way], way, slope);
    // The side goes on after a run, unless the other side is the single edge that the run left.
    const Literal goes_on = sides_[run.after].slopes[slope];
    if (assignment.is_true(goes_on) || !run.is_plain || run.after == run.before ||
        run.after == sides_[run.before].neighbours[way]) {
      continue;
    }
    reason_.assign(1, goes_on);
    explain(run, way, slope);
    if (!assignment.imply(goes_on, assignment.note(reason_))) return false;
  }

  // If one edge parts the two runs, the ball does not step along it.
  if (runs[forwards].after != runs[backwards].after || !runs[forwards].is_plain ||
      !runs[backwards].is_plain || other.ends[forwards] == other.ends[backwards]) {
    return true;
  }
  const Literal no_step = ~sides_[runs[forwards].after].steps[slope];
  if (assignment.is_true(no_step)) return true;
  reason_.assign(1, no_step);
  for (const std::size_t way : {forwards, backwards}) explain(runs[way], way, slope);
  return assignment.imply(no_step, assignment.note(reason_));
}

FaceRules::Run FaceRules::follow_steps(const Assignment& assignment, int before, std::size_t way,
                                       Slope slope) const {
  Run run{before, sides_[before].neighbours[way], true};
  while (run.is_plain && assignment.is_true(sides_[run.after].steps[slope])) {
    const int next = sides_[run.after].neighbours[way];
    run.is_plain = !sides_[way == forwards ? next : run.after].begins_at_repeat;
    run.after = next;
  }
  return run;
}

void FaceRules::explain(const Run& run, std::size_t way, Slope slope) {
  reason_.push_back(sides_[run.before].slopes[slope]);
  for (int side = sides_[run.before].neighbours[way]; side != run.after;
       side = sides_[side].neighbours[way]) {
    reason_.push_back(~sides_[side].steps[slope]);
  }
}

void FaceRules::backtrack(const Assignment& assignment) {
  for (; !changes_.empty() && changes_.back().level > assignment.level(); changes_.pop_back()) {
    faces_[changes_.back().face] = changes_.back().before;
  }
}

}  // namespace game
