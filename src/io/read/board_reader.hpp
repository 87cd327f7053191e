#pragma once

#include <string>
#include <vector>

#include "io/read/scanner.hpp"
#include "puzzle/board.hpp"

namespace game {

// How a board was posed, and so how it is answered.
enum class Dialect { contest, mortal_coil };

struct PosedBoard {
  Board board{0, 0};
  Dialect dialect = Dialect::contest;
  // A line for the user, where the file has a second sensible reading. Mostly empty.
  std::string note;
};

// Reads the boards of a file as people save them, one at a time, in linear time and memory.
// Nothing is padded or dropped: what does not fit throws InputError.
class BoardReader {
 public:
  BoardReader(ByteSource& source, const std::string& file) : scanner_(source, file) {}

  // False after the last board. A board with a size is returned as soon as its last row arrives.
  bool read(PosedBoard& posed);

 private:
  struct Number {
    int value;
    Place place;
  };

  bool read_board(PosedBoard& posed);
  std::vector<Number> read_numbers();
  bool finish(const std::vector<Number>& numbers);
  void begin_board(Number height, Number width);
  void read_rows(std::string& note);
  void read_coil_cells();
  void read_rows_without_size();
  void refuse_if_row(const Piece& caption) const;
  void add_cells(const Piece& cells);
  InputError wrong_length(const Piece& cells) const;
  InputError extra_row(const Piece& cells) const;
  int rows() const { return size_of(cells_) / width_; }

  Scanner scanner_;
  long long boards_ = 0;
  // The count before the boards, if there is one.
  Number announced_{0, {}};
  bool finished_ = false;
  // The caption just before the board, and its line.
  Piece caption_;

  // The latest board.
  bool has_size_ = false;
  int height_ = 0;
  int width_ = 0;
  std::string cells_;
  char obstacle_ = 0;
};

}  // namespace game
