#pragma once

#include <string>

#include "io/read/diagnosis.hpp"

namespace game {

// A part of one line of a board file.
struct Token {
  // A caption is a line of text, such as a title. A divider is a line such as ----- or ```. A coil
  // size is the "x=WIDTH&y=HEIGHT&board=" that begins a Mortal Coil board.
  enum class Kind { end, number, cells, caption, divider, coil_size };
  // Any larger number is read as this one.
  enum : int { too_large = 1000000000 };

  Kind kind = Kind::end;
  Place place;
  // The value of a number, or the height in a coil size.
  int value = 0;
  int coil_width = 0;
  // One '.' or obstacle symbol for each cell, or the plain_form() of a caption. In both, an
  // ellipsis is spelled out as dots.
  std::string text;
  // A caption as it was typed, in quotes for a message.
  std::string quoted;
  // The number of cells between two separators, or 0 if that number varies along the line.
  int group_length = 0;
};

// Cuts a board file into numbers, runs of cells, and the text that people put round a board.
class Scanner {
 public:
  Scanner(ByteSource& source, const std::string& file) : lines_(source, file) {}

  // Returns the next token without taking it, and waits for more input if it has to.
  const Token& peek();
  Token take();
  // Whether another token has begun to arrive.
  bool has_token_ready();
  // Whether the token last taken is followed by a number on its own line.
  bool number_follows_on_line() const;
  // Skips the sign in a size such as 5x5, if one follows the number just taken.
  void skip_times_sign();

  // The place of cell number `cell`, counted from 0, in the latest run of cells. If the run is too
  // short to have that cell, this is the place just after the run.
  Place place_of_cell(int cell) const;
  // The error for the token that peek() shows, when a row was expected in its place.
  InputError not_a_row(const std::string& expected) const;
  InputError error(Place place, const std::string& cause) const {
    return lines_.error(place, cause);
  }
  // Called after an error. Throws a more helpful one if this board's lines show the real cause.
  void diagnose();
  // Throws if the board seems to use blanks for its empty cells. The scanner skips blanks, and in a
  // board with no size nothing else would show that those cells are missing.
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
  Token token_;
  bool has_token_ = false;
  Diagnosis diagnosis_;
  // Whether the file is a saved web page, and the last Mortal Coil board that was found in it.
  bool is_in_markup_ = false;
  std::string embedded_board_;
};

}  // namespace game
