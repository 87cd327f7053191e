#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grading/contestant.hpp"
#include "grading/stress_boards.hpp"
#include "puzzle/result.hpp"

namespace game {

// One run of a program, with the right results for its boards.
struct Trial {
  std::vector<Board> boards;
  std::vector<Result> results;
  std::string expected;
  Grade grade;
};

constexpr int seconds_for_shrinking = 20;

struct StressOutcome {
  // This is less than the number of boards if the program failed, or the user interrupted the test.
  int boards_passed = 0;
  // The smallest failure that was found.
  std::optional<Trial> failure;
  // Whether the time for shrinking ran out, or the user interrupted the shrinking.
  bool was_shrinking_cut_short = false;
};

// Tries a program on many boards, and shrinks the first board on which it fails.
struct StressTest {
  const Contestant& contestant;
  StressBoards boards;
  // If set, each run has several boards, and the program answers each with "Case k: N".
  bool has_cases;
  // This is called before each run, with a few words on how far the test has come.
  std::function<void(const std::string&)> show_progress;

  StressOutcome run() const;
};

}  // namespace game
