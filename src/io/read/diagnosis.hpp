#pragma once

#include <string>
#include <vector>

#include "io/text/line_reader.hpp"

namespace game {

// Names the real cause where a board is written in a way that is not ours. The reader trips over
// such a board at some size or length, which would mislead. This is asked only after a refusal.
class Diagnosis {
 public:
  // Is shown each line of the board.
  void see(const Line& line);
  // Throws InputError if it knows the cause.
  void refuse(const LineReader& lines) const;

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
  // The length of the line before, with its blanks and without.
  std::size_t length_ = 0;
  std::size_t cells_ = 0;
  std::string cause_;
  Place place_;
};

}  // namespace game
