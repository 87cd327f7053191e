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
  // True if the line was too long to keep. Its beginning is kept, because it may show the cause.
  bool is_cut = false;

  Place place(std::size_t index) const { return {number, static_cast<long long>(index) + 1}; }
  // Returns the first index from `index` on that is not a separator, or else the line's length.
  std::size_t skip_spaces(std::size_t index) const;
};

// Cuts text into lines, with any kind of line end. It refuses binary data and endless input.
class LineReader {
 public:
  LineReader(ByteSource& source, std::string file) : decoder_(source), file_(std::move(file)) {}

  // Returns false at the end of the input.
  bool read(Line& line);
  // Whether anything but blank space has already arrived. This never waits.
  bool has_text_ready();
  // Call this on finding a part of a board or route. Long input without any such part is refused.
  void note_progress() { skipped_characters_ = 0; }

  InputError error(Place place, const std::string& cause) const { return {file_, place, cause}; }
  void refuse_if_cut(const Line& line) const;
  Place end() const { return {line_number_, 1}; }

 private:
  int next_character();
  int first_character_of_line();
  void count_skipped(std::size_t characters);

  Decoder decoder_;
  std::string file_;
  // The characters that has_text_ready() has read ahead, and how many of them read() has used.
  std::u16string ahead_;
  std::size_t ahead_taken_ = 0;
  long long line_number_ = 1;
  int carriage_returns_ = 0;
  std::size_t skipped_characters_ = 0;
};

}  // namespace game
