#pragma once

#include <string>
#include <vector>

#include "io/text/line_reader.hpp"

namespace game {

// Names the real cause where a board is written in a way that is not ours. The reader trips over
// such a board at some size or length, which would mislead. It never refuses a board with a dot
// that the reader takes.
class Diagnosis {
 public:
  // Is shown each line of the board.
  void see(const Line& line);
  // Throws InputError if it knows the cause.
  void refuse(const LineReader& lines) const;
  // Whether blanks may be all the empty cells that a board has.
  bool may_have_blank_cells() const { return has_text_ && !has_dots_ && blank_run_.line != 0; }

 private:
  void see_numbers(const Line& line);
  void see_cells(const Line& line);
  bool has_digits_for_cells() const;

  bool has_text_ = false;
  bool has_cells_ = false;
  bool has_dots_ = false;
  // The first few words on lines that have nothing but numbers.
  std::vector<std::string> numbers_;
  Place last_number_;
  // The first blank in a row of cells.
  Place blank_{0, 0};
  // The first run of blanks that is a whole line, or stands between two cells.
  Place blank_run_{0, 0};
  // The length of the line before, with its blanks and without.
  std::size_t length_ = 0;
  std::size_t cells_ = 0;
  std::string cause_;
  Place place_;
};

}  // namespace game
