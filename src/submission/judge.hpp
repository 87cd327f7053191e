#pragma once

// The code that game.cpp and game-small.cpp share. A judge builds those files with its own
// compiler, so they use only standard C++14 and one thread. join.cmake defines GAME_CASES at the
// top of each.

#include <cstdio>
#include <stdexcept>
#include <string>

#include "solver/incumbent.hpp"
#include "solver/portfolio/worker.hpp"
#include "solver/roll/start_queue.hpp"
#include "solver/sweep/sweep_search.hpp"

namespace game {

// The roll search can always run, so the worker is never without a next part.
inline Result solve_for_judge(const Board& board) {
  const Prunings prunings;
  Presolve presolve(board, prunings);
  Incumbent incumbent(board);
  Starts starts(board);
  StartQueue roll_search(board, prunings, presolve, starts, incumbent);
  SweepSearch sweep(board, prunings, presolve, incumbent, usual_bytes_of_the_sweep);
  Worker worker(board, {}, presolve, incumbent);
  worker.add(Part::roll_search, roll_search);
  worker.add(Part::sweep, sweep);
  while (!worker.is_over()) worker.run_slice(worker.next_part());
  return worker.result();
}

// Chooses where the boards come from and where the answers go: game.in and game.out if game.in
// exists, and otherwise the standard streams.
class JudgeStreams {
 public:
  JudgeStreams() {
    if (!uses_files()) return;
    // If game.out is a link to game.in, emptying it would destroy the board. Standard C++ cannot
    // detect a link, so the two files are compared. Their sizes are compared first, with game.out
    // opened for appending, because reading it would hang if it is a link to stdout.
    if (size_of_file(std::fopen("game.out", "ab")) == size_of_file(game_in_) &&
        size_of_file(game_in_) > 0 && has_same_bytes(std::fopen("game.out", "rb"))) {
      throw std::runtime_error("game.out is a link to game.in, or a copy of it; remove it");
    }
    // This empties game.out at once, so that a run that fails leaves no old answer there.
    output_ = std::fopen("game.out", "wb");
    if (output_ == nullptr) throw std::runtime_error("cannot write game.out");
  }

  bool uses_files() const { return game_in_ != nullptr; }
  std::FILE* input() const { return uses_files() ? game_in_ : stdin; }

  // Solves the board. Standard output gets the answer at once. game.out gets all the answers at the
  // final flush(), so that bad input never leaves it with only some of them.
  void answer(const Board& board) {
    const Result result = solve_for_judge(board);
    if (GAME_CASES != 0) answers_ += "Case " + std::to_string(++boards_) + ": ";
    answers_ += std::to_string(result.status == Status::solved ? result.route.rolls() : -1) + "\n";
    if (!uses_files()) flush();
  }

  void flush() {
    if (std::fputs(answers_.c_str(), output_) == EOF || std::fflush(output_) != 0) {
      throw std::runtime_error("cannot write the answer");
    }
    answers_.clear();
  }

 private:
  // The size is negative if the file could not be opened, or is a pipe or a terminal.
  static long size_of_file(std::FILE* file) {
    if (file == nullptr || std::fseek(file, 0, SEEK_END) != 0) return -1;
    const long size = std::ftell(file);
    std::rewind(file);
    return size;
  }

  bool has_same_bytes(std::FILE* other) const {
    bool is_same = other != nullptr;
    while (is_same && std::feof(other) == 0) is_same = std::getc(game_in_) == std::getc(other);
    std::rewind(game_in_);
    return is_same;
  }

  std::FILE* game_in_ = std::fopen("game.in", "rb");
  std::FILE* output_ = stdout;
  std::string answers_;
  long long boards_ = 0;
};

// Does the work of main(), and returns the exit status. `answer_boards` reads the boards and passes
// each to JudgeStreams::answer(). It throws an exception if the input is bad.
template <typename AnswerBoards>
int run_for_judge(AnswerBoards answer_boards) {
  try {
    JudgeStreams streams;
    answer_boards(streams);
    streams.flush();
    return 0;
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 2;
  }
}

}  // namespace game
