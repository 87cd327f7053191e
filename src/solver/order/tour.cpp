#include "solver/order/tour.hpp"

#include <algorithm>

namespace game {

bool Tour::is_denied(int cube, const Assignment& assignment) const {
  return std::any_of(cubes_[cube].literals.begin(), cubes_[cube].literals.end(),
                     [&](Literal literal) { return assignment.is_false(literal); });
}

bool Tour::steer(Cdcl& cdcl) {
  Assignment& assignment = cdcl.assignment();
  if (is_denied(current_, assignment) && !cubes_[current_].left.empty()) {
    finish_cube(cdcl);
    return true;
  }
  // Under another guide's decisions, a cube may be denied and still have routes elsewhere.
  for (int tries = 0; tries < cubes_.size() && is_denied(current_, assignment); ++tries)
    current_ = (current_ + 1) % cubes_.size();

  Cube& cube = cubes_[current_];
  int entered_at = 0;
  for (const Literal literal : cube.literals) {
    if (assignment.try_deciding(literal)) return true;
    entered_at = std::max(entered_at, assignment.level_of(~literal));
  }
  while (!cube.path.empty() && assignment.is_true(cube.path.back())) cube.path.pop_back();
  if (!cube.path.empty() && assignment.try_deciding(cube.path.back())) return true;
  cube.path.clear();

  if (cube.left.empty()) return false;
  // The branches below this level are finished, and the next decision halves what is left here.
  cube.left.resize(static_cast<std::size_t>(assignment.level() - entered_at) + 1);
  const double half = cube.left.back() /= 2;
  cube.left.push_back(half);
  return false;
}

// The denial may rest on many clauses, so it becomes one that is short enough to be kept and
// shared.
void Tour::finish_cube(Cdcl& cdcl) {
  Cube& cube = cubes_[current_];
  LearnedClause denial;
  cdcl.assignment().deny_decisions(denial.literals);
  for (const Literal literal : cube.literals) denial.literals.push_back(~literal);
  cdcl.announce(denial);
  cube.left.clear();
  change_at_ = 0;
  cdcl.restart();
}

void Tour::before_restart(Cdcl& cdcl) {
  Assignment& assignment = cdcl.assignment();
  Cube& cube = cubes_[current_];
  for (int level = assignment.level(); level-- > 0;)
    cube.path.push_back(assignment.decision_after(level));
  if (cdcl.conflicts() < change_at_) return;
  // Visits grow, as a change of cube makes most learned clauses useless for a while. Taking turns
  // costs a hard lattice about a tenth more work with this, and two fifths more with 32.
  constexpr int shortness_of_a_visit = 8;
  change_at_ = cdcl.conflicts() + cdcl.conflicts() / shortness_of_a_visit;
  if (next_cube() == current_) return;

  for (const Clause clause : cdcl.reasons()) {
    const Literals literals = assignment.clauses().literals(clause);
    cube.reasons.push_back({{literals.begin(), literals.end()}});
  }
  current_ = next_cube();
  for (LearnedClause& clause : cubes_[current_].reasons) cdcl.tell(std::move(clause));
  cubes_[current_].reasons.clear();
}

int Tour::next_cube() const {
  int of_another = current_;
  for (int ahead = 1; ahead <= cubes_.size(); ++ahead) {
    const int cube = (current_ + ahead) % cubes_.size();
    if (cubes_[cube].left.empty()) continue;
    if (cube % share_.workers == share_.number) return cube;
    if (cubes_[of_another].left.empty()) of_another = cube;
  }
  return of_another;
}

double Tour::share_searched() const {
  double left = 0;
  for (int cube = 0; cube < cubes_.size(); ++cube) {
    for (const double share : cubes_[cube].left) left += share;
  }
  return cubes_.size() == 0 ? 1 : 1 - left / cubes_.size();
}

}  // namespace game
