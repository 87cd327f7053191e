#pragma once

#include <cstdint>
#include <vector>

#include "solver/order/learning/assignment.hpp"
#include "solver/order/learning/brancher.hpp"

namespace game {

// A clause that follows from the rules. Its first literal is forced at `level`, where the others
// are all false; the second is the last of those to become so.
struct Lesson {
  std::vector<Literal> literals;
  int level = 0;
  int glue = 0;
};

// Traces a conflict back through the reasons to the nearest single literal of the current level
// that causes it (the first unique implication point), and drops the literals that others imply.
class ConflictAnalysis {
 public:
  explicit ConflictAnalysis(int variables) : marks_(variables) {}

  // The conflict must have a literal of the current level.
  const Lesson& analyse(Assignment& assignment, Brancher& brancher, int conflict_number);

  std::int64_t visits() const { return visits_; }

 private:
  enum class Mark : std::uint8_t { none, implied, not_implied };

  void mark(Literal literal, Mark mark);
  void resolve(Assignment& assignment, Brancher& brancher, int conflict_number);
  void minimise(const Assignment& assignment);
  bool follows_from_lesson(const Assignment& assignment, Literal literal, int depth);
  void find_level(const Assignment& assignment);

  Lesson lesson_;
  Table<Variable, Mark> marks_;
  std::vector<Variable> marked_;
  Table<int, int> literals_at_level_;
  std::int64_t visits_ = 0;
};

}  // namespace game
