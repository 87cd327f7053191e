#include "io/read/diagnosis.hpp"

#include <algorithm>

#include "io/text/characters.hpp"

namespace game {
namespace {

constexpr std::size_t nowhere = std::string::npos;
const char* const symbols = "write '.' for an empty cell and '*' for an obstacle";

std::string blanks_text() { return std::string("a blank is not a cell; ") + symbols; }

bool opens_json(const Line& line, std::size_t first) {
  const std::size_t next = line.text.find_first_not_of(u' ', first + 1);
  return line.plain[first] == '{' ||
         (line.plain[first] == '[' && (next == nowhere || !is_letter(line.plain[next])));
}

}  // namespace

void Diagnosis::see(const Line& line) {
  const std::size_t first = line.skip_spaces(0);
  if (blank_run_.line == 0 && first > 1 && line.text.find_first_not_of(u' ') == nowhere)
    blank_run_ = line.place(0);
  if (first == line.plain.size() || !cause_.empty()) return;
  if (!has_text_ && opens_json(line, first)) {
    place_ = line.place(first);
    cause_ = "this looks like JSON, which is not read; write the height and width, then the rows";
  } else if (line.plain.find_first_not_of(" 0123456789") == nowhere) {
    see_numbers(line);
  } else {
    see_cells(line);
  }
  has_text_ = true;
}

void Diagnosis::see_numbers(const Line& line) {
  for (std::size_t at = line.skip_spaces(0); at < line.plain.size() && numbers_.size() < 4;) {
    numbers_.push_back(line.plain.substr(at, line.plain.find(' ', at) - at));
    if (numbers_.size() < 4) last_number_ = line.place(at);
    at = line.skip_spaces(at + numbers_.back().size());
  }
}

void Diagnosis::see_cells(const Line& line) {
  const std::string& plain = line.plain;
  const auto cells = static_cast<std::size_t>(std::count_if(plain.begin(), plain.end(), is_cell));
  const std::size_t first = line.skip_spaces(0);
  const std::size_t stray = plain.find_first_not_of(" .*#Xx");
  if (stray != nowhere) {
    const std::size_t mark = plain.find_first_of("Ss@PB");
    // Mazes often mark the start with one of those letters, and may mark the end with E or G.
    if (cells > 1 && mark != nowhere &&
        plain.find_first_not_of(" .*#XxEeG" + plain.substr(mark, 1)) == nowhere &&
        plain.rfind(plain[mark]) == mark) {
      place_ = line.place(mark);
      cause_ =
          quote(plain.substr(mark, 1)) +
          " looks like a start mark; write '.' there, and give the start with --from 'ROW COLUMN'";
    } else if (stray > first && is_cell(plain[stray - 1]) &&
               plain.find_first_not_of(" .*#Xx0123456789") == nowhere) {
      place_ = line.place(stray);
      cause_ = std::string("a digit is not a cell; ") + symbols;
    }
    has_cells_ = has_cells_ || 2 * cells > plain.size();
    return;
  }

  has_cells_ = true;
  has_dots_ = has_dots_ || plain.find('.') != nowhere;
  const std::size_t blank = line.text.find(u' ');
  if (blank_.line == 0 && blank != nowhere) blank_ = line.place(blank);
  const std::size_t run = line.text.find(u"  ", first);
  if (blank_run_.line == 0 && run < plain.find_last_not_of(' ')) blank_run_ = line.place(run);
  // If two rows have the same length only when their blanks count, the blanks are meant as cells.
  if (plain.size() == length_ && cells != cells_ && blank_.line != 0 && plain.back() != ' ') {
    place_ = blank_;
    cause_ = blanks_text();
  }
  length_ = plain.size();
  cells_ = cells;
}

// A real count and size are three numbers at most, and none of them looks like a row of 0 and 1.
bool Diagnosis::has_digits_for_cells() const {
  if (has_cells_ || numbers_.empty()) return false;
  const std::string& last = numbers_.back();
  const bool is_binary = last.size() >= 3 && last.find_first_not_of("01") == nowhere;
  return numbers_.size() > 3 ||
         (is_binary &&
          (last[0] == '0' ||
           (numbers_.size() == 3 && (last.size() == numbers_[0].size() || last.size() > 4))));
}

void Diagnosis::refuse(const LineReader& lines) const {
  if (!cause_.empty()) throw lines.error(place_, cause_);
  if (has_digits_for_cells()) {
    throw lines.error(last_number_, std::string("the cells look like digits; ") + symbols);
  }
  if (may_have_blank_cells()) throw lines.error(blank_run_, blanks_text());
  if (!has_dots_ && blank_.line != 0) throw lines.error(blank_, blanks_text());
}

}  // namespace game
