#pragma once

#include <string>

#include "io/text/decoder.hpp"
#include "io/text/input_error.hpp"
#include "puzzle/limits.hpp"

namespace game {

struct Line {
  long long number = 0;
  std::u16string text;
  // The plain_form() of each character of the text.
  std::string plain;
  // The line is too long, and this is its beginning, which may say why.
  bool is_cut = false;

  Place place(std::size_t index) const { return {number, static_cast<long long>(index) + 1}; }
  // The index of the first character from here on that is not a separator, or the line's length.
  std::size_t skip_spaces(std::size_t index) const;
};

// Cuts text into lines, whatever ends them, and refuses what cannot be text or is far too long.
class LineReader {
 public:
  LineReader(ByteSource& source, std::string file) : decoder_(source), file_(std::move(file)) {}

  // False at the end of the input.
  bool read(Line& line);
  // Whether more than blank space has arrived already. It never waits.
  bool has_text_ready();
  // Called on each piece of a board. Input that goes on for long without one is refused.
  void note_progress() { idle_characters_ = 0; }

  InputError error(Place place, const std::string& cause) const { return {file_, place, cause}; }
  void refuse_if_cut(const Line& line) const;
  Place end() const { return {line_number_, 1}; }

 private:
  int next_character();
  int first_character_of_line();
  void count_idle(std::size_t characters);

  Decoder decoder_;
  std::string file_;
  // What has_text_ready() has looked at.
  std::u16string ahead_;
  std::size_t ahead_taken_ = 0;
  long long line_number_ = 1;
  int carriage_returns_ = 0;
  std::size_t idle_characters_ = 0;
};

}  // namespace game
