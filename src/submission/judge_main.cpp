// The whole program for a judge that takes one source file: standard C++14, one thread, no flags.
// GAME_CASES is defined at the top of the joined file.

#include <cstdio>
#include <exception>
#include <string>

#include "io/read/board_reader.hpp"
#include "solver/portfolio/worker.hpp"

namespace game {
namespace {

class StreamSource final : public ByteSource {
 public:
  StreamSource(std::FILE* stream, bool is_file) : stream_(stream), is_file_(is_file) {}

  int get() override {
    const int byte = std::getc(stream_);
    if (byte == EOF && std::ferror(stream_) != 0) throw std::runtime_error("cannot read the input");
    return byte;
  }
  bool is_ready() override { return is_file_; }

 private:
  std::FILE* stream_;
  bool is_file_;
};

void write_answers(const std::string& answers, std::FILE* stream) {
  if (std::fputs(answers.c_str(), stream) == EOF || std::fflush(stream) != 0) {
    throw std::runtime_error("cannot write the answer");
  }
}

void answer_all_boards() {
  std::FILE* const game_in = std::fopen("game.in", "rb");
  const bool uses_files = game_in != nullptr;
  // Opened first, so that a run that fails leaves no old answer.
  std::FILE* const output = uses_files ? std::fopen("game.out", "wb") : stdout;
  if (output == nullptr) throw std::runtime_error("cannot write game.out");

  StreamSource source(uses_files ? game_in : stdin, uses_files || std::ftell(stdin) >= 0);
  BoardReader reader(source, uses_files ? "game.in" : "stdin");
  std::string answers;
  const Options options;
  PosedBoard posed;
  for (long long number = 1; reader.read(posed); ++number) {
    Worker worker(posed.board, options);
    worker.run([] { return true; });
    const Result result = worker.result();
    if (GAME_CASES != 0) answers += "Case " + std::to_string(number) + ": ";
    answers += std::to_string(result.status == Status::solved ? result.route.rolls() : -1) + "\n";
    if (uses_files) continue;
    write_answers(answers, output);
    answers.clear();
  }
  write_answers(answers, output);
}

}  // namespace
}  // namespace game

int main() {
  try {
    game::answer_all_boards();
    return 0;
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 2;
  }
}
