#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "grading/contestant.hpp"
#include "puzzle/result.hpp"

namespace game {

// A run in which the program failed.
struct Fault {
  std::vector<Board> boards;
  std::vector<Result> results;
  std::string key;
  Grade grade;
};

// Tries a program on the boards of stress_board(), and shrinks its first failure.
struct StressTest {
  const Contestant& contestant;
  // The time is for each board of a run.
  Limits limits;
  std::uint64_t seed;
  // Several boards to a run, each answered with "Case k: N".
  bool has_cases;
  // Told how far it has come, before each run.
  std::function<void(const std::string&)> show;

  // An interrupt throws Stopped, but during the shrinking it gives the smallest failure so far.
  std::optional<Fault> run() const;
};

}  // namespace game
