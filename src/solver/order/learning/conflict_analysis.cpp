#include "solver/order/learning/conflict_analysis.hpp"

#include <algorithm>

namespace game {

const Lesson& ConflictAnalysis::analyse(Assignment& assignment, Brancher& brancher,
                                        int conflict_number) {
  resolve(assignment, brancher, conflict_number);
  minimise(assignment);
  find_level(assignment);
  visits_ += size_of(marked_);
  for (const Variable variable : marked_) marks_[variable] = Mark::none;
  marked_.clear();
  return lesson_;
}

void ConflictAnalysis::mark(Literal literal, Mark mark) {
  marks_[variable_of(literal)] = mark;
  marked_.push_back(variable_of(literal));
}

void ConflictAnalysis::resolve(Assignment& assignment, Brancher& brancher, int conflict_number) {
  lesson_.literals.assign(1, Literal{});
  int unresolved = 0;
  const auto include = [&](Literal literal) {
    // What holds at level 0 holds for good, and need not be said.
    const int level = assignment.level_of(literal);
    if (marks_[variable_of(literal)] != Mark::none || level == 0) return true;
    mark(literal, Mark::implied);
    brancher.bump(variable_of(literal));
    if (level == assignment.level()) {
      ++unresolved;
    } else {
      lesson_.literals.push_back(literal);
    }
    return true;
  };

  int latest = assignment.size();
  Reason reason = assignment.conflict();
  do {
    if (reason.shift == 0) {
      assignment.clauses().set(reason.clause, ClauseStore::last_use, conflict_number);
    }
    assignment.all_of(reason, include);
    --latest;
    while (marks_[variable_of(assignment[latest])] == Mark::none) --latest;
    reason = assignment.reason_of(assignment[latest]);
  } while (--unresolved > 0);
  lesson_.literals.front() = ~assignment[latest];
}

void ConflictAnalysis::minimise(const Assignment& assignment) {
  std::vector<Literal>& literals = lesson_.literals;
  if (literals_at_level_.size() <= assignment.level()) {
    literals_at_level_.resize(assignment.level() + 1);
  }
  lesson_.glue = 0;
  for (const Literal literal : literals) {
    if (literals_at_level_[assignment.level_of(literal)]++ == 0) ++lesson_.glue;
  }
  const auto needed = [&](Literal literal) { return !follows_from_lesson(assignment, literal, 0); };
  const auto end_of_needed = std::partition(literals.begin() + 1, literals.end(), needed);
  for (const Literal literal : literals) literals_at_level_[assignment.level_of(literal)] = 0;
  literals.erase(end_of_needed, literals.end());
}

// Whether the other literals of the lesson force this one to be false. The depth is limited, so the
// recursion needs only a few kilobytes of stack.
// NOLINTNEXTLINE(misc-no-recursion)
bool ConflictAnalysis::follows_from_lesson(const Assignment& assignment, Literal literal,
                                           int depth) {
  constexpr int deepest = 100;
  const Reason reason = assignment.reason_of(literal);
  // A literal can only follow with the help of another from its own level.
  const int helpers = literals_at_level_[assignment.level_of(literal)] - (depth == 0 ? 1 : 0);
  if (reason.shift == Reason::decided || helpers == 0 || depth == deepest) return false;

  return assignment.all_of(reason, [&](Literal cause) {  // NOLINT(misc-no-recursion)
    const Mark known = marks_[variable_of(cause)];
    if (known != Mark::none) return known == Mark::implied;
    if (variable_of(cause) == variable_of(literal) || assignment.level_of(cause) == 0) return true;
    const bool follows = follows_from_lesson(assignment, cause, depth + 1);
    mark(cause, follows ? Mark::implied : Mark::not_implied);
    return follows;
  });
}

void ConflictAnalysis::find_level(const Assignment& assignment) {
  std::vector<Literal>& literals = lesson_.literals;
  lesson_.level = 0;
  if (literals.size() == 1) return;
  const auto lower = [&](Literal a, Literal b) {
    return assignment.level_of(a) < assignment.level_of(b);
  };
  std::iter_swap(literals.begin() + 1,
                 std::max_element(literals.begin() + 1, literals.end(), lower));
  lesson_.level = assignment.level_of(literals[1]);
}

}  // namespace game
