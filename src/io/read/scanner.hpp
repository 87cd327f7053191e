#pragma once

#include <string>

#include "io/read/diagnosis.hpp"

namespace game {

// A stretch of one line of a board file.
struct Piece {
  enum class Kind { end, number, cells, caption, rule, coil_size };

  Kind kind = Kind::end;
  Place place;
  // Of a number, which stops growing at a thousand million. For a coil size, the height and width.
  int value = 0;
  int coil_width = 0;
  // Of cells: '.' or the obstacle symbol for each. Of a caption: its plain form, with
  // each ellipsis spelled out.
  std::string text;
  // Of cells: how many stand together between separators, or 0 if that varies.
  int group_length = 0;
};

// Cuts a board file into numbers, runs of cells, and the text that people put round a board.
class Scanner {
 public:
  Scanner(ByteSource& source, const std::string& file) : lines_(source, file) {}

  // Waits for the next piece if it has to.
  const Piece& peek();
  Piece take();
  // Whether another piece has begun to arrive.
  bool has_piece_ready();
  // Whether the piece last taken is followed by a number on its own line.
  bool number_follows_on_line() const;
  // Skips the sign in a size such as 5x5, if one follows the number just taken.
  void skip_times_sign();

  // Where a cell of the latest run of cells is, counted from 0; just after the run if it is
  // shorter.
  Place place_of_cell(int cell) const;
  // Refuses the piece that peek() shows, where a row was expected.
  InputError not_a_row(const std::string& expected) const;
  InputError error(Place place, const std::string& cause) const {
    return lines_.error(place, cause);
  }
  // After a refusal: throws a better one if the lines of this board show its real cause.
  void diagnose();
  // For a board with no size, where nothing else would show that its empty cells were skipped.
  void refuse_blank_cells() const {
    if (diagnosis_.may_have_blank_cells()) diagnosis_.refuse(lines_);
  }
  void forget_board() { diagnosis_ = {}; }

 private:
  bool read_line();
  std::size_t find_coil_cells(std::size_t& begin);
  void isolate_coil_board();
  void scan();
  bool scan_coil_size();
  bool scan_caption();
  int scan_number();
  void scan_cells();
  bool skip(const std::string& word);
  bool skip_field(const std::string& name);
  char at(std::size_t index) const { return index < line_.plain.size() ? line_.plain[index] : ' '; }

  LineReader lines_;
  Line line_;
  std::size_t next_ = 0;
  std::size_t cells_begin_ = 0;
  Piece piece_;
  bool has_piece_ = false;
  Diagnosis diagnosis_;
  // For a saved web page.
  bool is_in_markup_ = false;
  std::string embedded_board_;
};

}  // namespace game
