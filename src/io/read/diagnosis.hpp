#pragma once

#include <string>
#include <vector>

#include "io/text/line_reader.hpp"

namespace game {

// Finds the real cause when a board is written in a notation that the reader does not take, such as
// JSON, or digits or blanks for cells. The reader itself would only report a wrong size or row
// length, which would mislead. A diagnosis never refuses a readable board that has a '.' in it.
class Diagnosis {
 public:
  // Call this for each line of the board.
  void see(const Line& line);
  // Throws InputError if the lines show a cause.
  void refuse(const LineReader& lines) const;
  // Whether the board has no '.' but has runs of blanks, which may be meant as its empty cells.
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
  // The length of the previous row with its blanks, and its number of cells.
  std::size_t length_ = 0;
  std::size_t cells_ = 0;
  // A cause that is already certain, and where it was seen.
  std::string cause_;
  Place place_;
};

}  // namespace game
