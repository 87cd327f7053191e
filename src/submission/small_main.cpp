// The main function of game-small.cpp, which has no room for game.exe's reader. It reads boards in
// the statement's format, with any line ends and spacing, and refuses all other input.

#include "puzzle/limits.hpp"
#include "submission/judge.hpp"

namespace game {
namespace {

class StatementReader {
 public:
  explicit StatementReader(std::FILE* stream) : stream_(stream) {}

  // Skips blank space, and says whether a line ended in it.
  bool skip_space() {
    bool has_line_end = false;
    for (; next_ == ' ' || next_ == '\t' || next_ == '\r' || next_ == '\n';
         next_ = std::getc(stream_)) {
      has_line_end = has_line_end || next_ == '\r' || next_ == '\n';
    }
    return has_line_end;
  }
  bool is_at_end() const { return next_ == EOF && std::ferror(stream_) == 0; }

  Board read() {
    const int height = read_side();
    Board board(height, read_side());
    // A board whose height and width are swapped has the right number of cells, so only its layout
    // shows the mistake. Either each row must have a line of its own, or all rows must share one
    // line. That line must have spaces between all the cells, or only between the rows.
    bool has_lines = false;
    int spaces_in_rows = 0;
    for (int row = 1; row <= height; ++row) {
      const bool begins_line = skip_space();
      if (row == 2) has_lines = begins_line;
      require(row < 2 || begins_line == has_lines);
      for (int column = 1; column <= board.width(); ++column) {
        if (next_ <= ' ') ++spaces_in_rows;
        require(!skip_space() && (next_ == '.' || next_ == '*'));
        board.set_empty(board.cell_at({row, column}), next_ == '.');
        next_ = std::getc(stream_);
      }
      require(next_ <= ' ');
    }
    require(has_lines || height == 1 || spaces_in_rows == 0 ||
            spaces_in_rows == height * (board.width() - 1));
    return board;
  }

 private:
  static void require(bool holds) {
    if (!holds)
      throw std::runtime_error(
          "a board is its height and width, then its rows of . and *; game.exe validate says what "
          "is wrong");
  }

  int read_side() {
    int side = 0;
    for (skip_space(); next_ >= '0' && next_ <= '9' && side <= largest_side;
         next_ = std::getc(stream_))
      side = 10 * side + next_ - '0';
    require(side >= 1 && side <= largest_side);
    return side;
  }

  std::FILE* stream_;
  // The character that has been read from the stream but not used yet.
  int next_ = ' ';
};

void answer_boards(JudgeStreams& streams) {
  StatementReader reader(streams.input());
  do {
    streams.answer(reader.read());
    reader.skip_space();
  } while (!reader.is_at_end());
}

}  // namespace
}  // namespace game

int main() { return game::run_for_judge(game::answer_boards); }
