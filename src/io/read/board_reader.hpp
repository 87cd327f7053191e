#pragma once

#include <string>
#include <vector>

#include "io/read/scanner.hpp"
#include "puzzle/board.hpp"

namespace game {

// The notation that a board came in. Its answer is written in the same one.
enum class Dialect { contest, mortal_coil };

// A board together with where and how it was given.
struct PosedBoard {
  Board board{0, 0};
  Dialect dialect = Dialect::contest;
  // The name of the board's file, and the board's number within that file, counted from 1.
  std::string file{};
  long long index = 0;
  // Whether the file states the height and the width.
  bool has_size = false;
  // A line to show the user if the board could sensibly be read in a second way, and else empty.
  std::string note{};
};

// Reads the boards of a file one at a time, in any of the forms that REFERENCE.md lists. It takes
// linear time and the memory for one board. It never pads or drops a cell: input that does not fit
// together throws InputError.
class BoardReader {
 public:
  BoardReader(ByteSource& source, const std::string& file) : scanner_(source, file), file_(file) {}

  // Returns false after the last board. A board with a stated size is returned as soon as its last
  // row arrives, without waiting for more input.
  bool read(PosedBoard& posed);

 private:
  struct Number {
    int value;
    Place place;
  };

  bool read_board(PosedBoard& posed);
  std::vector<Number> read_numbers();
  void set_stated_count(Number count);
  bool finish(const std::vector<Number>& numbers);
  void begin_board(Number height, Number width);
  void read_rows(std::string& note);
  void read_coil_cells();
  void read_rows_without_size();
  void refuse_if_row(const Token& caption) const;
  void add_cells(const Token& cells);
  InputError wrong_length(const Token& cells) const;
  InputError extra_row(const Token& cells) const;
  int rows() const { return size_of(cells_) / width_; }

  Scanner scanner_;
  std::string file_;
  long long boards_ = 0;
  // The number of boards that the file states before the first one, or 0 if it states none.
  Number stated_count_{0, {}};
  bool finished_ = false;
  // The last line of text before the current board.
  Token caption_;

  // The rest describes the current board.
  bool has_size_ = false;
  int height_ = 0;
  int width_ = 0;
  std::string cells_;
  char obstacle_ = 0;
};

}  // namespace game
