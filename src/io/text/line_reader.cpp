#include "io/text/line_reader.hpp"

#include <algorithm>

#include "io/text/characters.hpp"

namespace game {
namespace {

// This is long enough for the largest board on one line, with a comma and a space after each cell.
constexpr std::size_t longest_line = 3 * largest_side * largest_side + 10000;
// The most characters in a row that may be skipped as captions and blank lines.
constexpr std::size_t most_skipped_characters = 100000;
constexpr int control_z = 0x1A;

bool ends_line(int character) {
  return (character >= '\n' && character <= '\r') || character == 0x85 || character == 0x2028 ||
         character == 0x2029;
}

bool is_blank(int character) {
  return ends_line(character) || character == control_z ||
         plain_form(static_cast<char16_t>(character)) == ' ';
}

}  // namespace

std::size_t Line::skip_spaces(std::size_t index) const {
  return std::min(plain.size(), plain.find_first_not_of(' ', index));
}

int LineReader::next_character() {
  return ahead_taken_ < ahead_.size() ? ahead_[ahead_taken_++] : decoder_.get();
}

void LineReader::count_skipped(std::size_t characters) {
  skipped_characters_ += characters;
  if (skipped_characters_ <= most_skipped_characters) return;
  throw error(end(), "too much text that is not a board; the limit is " +
                         std::to_string(most_skipped_characters) + " characters of it in a row");
}

// Skips the rest of the previous line end. read() ends a line at its first carriage return, so that
// it need not wait for a pipe to send more. Several carriage returns and a line feed are one line
// end. Without the line feed, each carriage return ends a line.
int LineReader::first_character_of_line() {
  int character = next_character();
  if (carriage_returns_ == 0) return character;
  for (; character == '\r'; character = next_character()) {
    ++carriage_returns_;
    count_skipped(1);
  }
  if (character == '\n') {
    character = next_character();
  } else {
    line_number_ += carriage_returns_ - 1;
  }
  carriage_returns_ = 0;
  return character;
}

void LineReader::refuse_if_cut(const Line& line) const {
  if (!line.is_cut) return;
  throw error(line.place(longest_line),
              "this line is longer than any board within the limit can need");
}

bool LineReader::read(Line& line) {
  refuse_if_cut(line);
  line.text.clear();
  line.plain.clear();
  int character = first_character_of_line();
  line.number = line_number_;

  for (; character != EOF && !ends_line(character); character = next_character()) {
    const Place here = line.place(line.text.size());
    if (character == control_z) {
      for (; character != EOF && is_blank(character); character = next_character())
        count_skipped(1);
      if (character == EOF) break;
      throw error(here, "text goes on after the end-of-file mark Ctrl-Z");
    }
    if (character < ' ' && character != '\t') {
      throw error(here, "control character " + quote(std::string(1, static_cast<char>(character))) +
                            "; this does not look like a text file");
    }
    line.is_cut = line.text.size() == longest_line;
    if (line.is_cut) return true;
    line.text += static_cast<char16_t>(character);
    line.plain += plain_form(line.text.back());
  }
  if (character == EOF && line.text.empty()) return false;
  // The line's own characters are checked against the limit only when the next line is read,
  // because the caller may yet find a board in this one.
  count_skipped(1);
  skipped_characters_ += line.text.size();
  if (character == '\r') carriage_returns_ = 1;
  if (character != EOF) ++line_number_;
  return true;
}

bool LineReader::has_text_ready() {
  ahead_.erase(0, ahead_taken_);
  ahead_taken_ = 0;
  while (ahead_.empty() || is_blank(ahead_.back())) {
    if (!decoder_.is_ready() || ahead_.size() > most_skipped_characters) return false;
    const int character = decoder_.get();
    if (character == EOF) return false;
    ahead_ += static_cast<char16_t>(character);
  }
  return true;
}

}  // namespace game
