// The main function of game.cpp, which reads every form of board that game.exe does.

#include "io/read/board_reader.hpp"
#include "submission/judge.hpp"

namespace game {
namespace {

// Gives the bytes of a C stream to the board reader. Only a file never makes the reader wait.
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

void answer_boards(JudgeStreams& streams) {
  StreamSource source(streams.input(), streams.uses_files() || std::ftell(stdin) >= 0);
  BoardReader reader(source, streams.uses_files() ? "game.in" : "stdin");
  for (PosedBoard posed; reader.read(posed);) streams.answer(posed.board);
}

}  // namespace
}  // namespace game

int main() { return game::run_for_judge(game::answer_boards); }
