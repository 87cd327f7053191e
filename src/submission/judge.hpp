#pragma once

// What the files for a judge share: standard C++14, one thread, no flags. GAME_CASES is defined at
// the top of each joined file.

#include <cstdio>
#include <stdexcept>
#include <string>

#include "solver/portfolio/worker.hpp"

namespace game {

// game.in and game.out where game.in exists, and else the standard streams.
class JudgeStreams {
 public:
  JudgeStreams() {
    if (!uses_files()) return;
    // Standard C++ cannot tell a link from a copy, but no answer has the bytes of its board. The
    // first opening does not empty the file, and is not a read, which would hang on a link to
    // stdout.
    if (size_of_file(std::fopen("game.out", "ab")) == size_of_file(game_in_) &&
        size_of_file(game_in_) > 0 && has_same_bytes(std::fopen("game.out", "rb"))) {
      throw std::runtime_error("game.out is a link to game.in, or a copy of it; remove it");
    }
    // Emptied first, so that a run that fails leaves no old answer.
    output_ = std::fopen("game.out", "wb");
    if (output_ == nullptr) throw std::runtime_error("cannot write game.out");
  }

  bool uses_files() const { return game_in_ != nullptr; }
  std::FILE* input() const { return uses_files() ? game_in_ : stdin; }

  // game.out gets its answers only from flush(), so that bad input leaves no part of them.
  void answer(const Board& board) {
    const Options options;
    Worker worker(board, options);
    worker.run([] { return true; });
    const Result result = worker.result();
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
  // Negative for a stream.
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

// The body of a judge's main(). `answer_boards` throws for input that it refuses.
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
