#include "io/read/scanner.hpp"

#include <algorithm>

#include "io/text/characters.hpp"

namespace game {
namespace {

bool is_fence(const Line& line) { return line.text.find(u"```") != std::u16string::npos; }

}  // namespace

const Piece& Scanner::peek() {
  if (!has_piece_) scan();
  has_piece_ = true;
  return piece_;
}

Piece Scanner::take() {
  peek();
  has_piece_ = false;
  return std::move(piece_);
}

bool Scanner::has_piece_ready() {
  return has_piece_ || line_.skip_spaces(next_) < line_.plain.size() || lines_.has_text_ready();
}

bool Scanner::number_follows_on_line() const { return is_digit(at(line_.skip_spaces(next_))); }

void Scanner::skip_times_sign() {
  const std::size_t sign = line_.skip_spaces(next_);
  if (is_obstacle(at(sign)) && at(sign) != '#' && is_digit(at(line_.skip_spaces(sign + 1)))) {
    next_ = sign + 1;
  }
}

void Scanner::scan() {
  piece_ = {};
  bool is_new_line = false;
  for (next_ = line_.skip_spaces(next_); next_ == line_.plain.size();) {
    is_new_line = lines_.read(line_);
    next_ = line_.skip_spaces(0);
    piece_.place = lines_.end();
    if (!is_new_line) return;
    // A Markdown fence is made of separators, but it parts one board from the next.
    if (is_fence(line_) && next_ == line_.plain.size()) {
      piece_.kind = Piece::Kind::rule;
      return;
    }
  }
  piece_.place = line_.place(next_);
  if (is_new_line && (scan_coil_size() || scan_caption())) return;

  lines_.note_progress();
  if (is_cell(at(next_))) {
    scan_cells();
  } else if (is_digit(at(next_)) || (at(next_) == '-' && is_digit(at(next_ + 1)))) {
    piece_.kind = Piece::Kind::number;
    piece_.value = skip("-") ? -scan_number() : scan_number();
  }
  const char after = at(next_);
  if (piece_.kind == Piece::Kind::end || !(after == ' ' || is_cell(after) || is_digit(after))) {
    throw not_a_row("a cell");
  }
}

bool Scanner::skip(const std::string& word) {
  if (line_.plain.compare(next_, word.size(), word) != 0) return false;
  next_ += word.size();
  return true;
}

int Scanner::scan_number() {
  long long value = 0;
  for (; is_digit(at(next_)); ++next_) value = std::min(value * 10 + at(next_) - '0', 1000000000LL);
  return static_cast<int>(value);
}

bool Scanner::scan_coil_size() {
  if (!skip("x=")) return false;
  piece_.kind = Piece::Kind::coil_size;
  piece_.coil_width = scan_number();
  const bool has_height = skip("&y=");
  piece_.value = scan_number();
  if (has_height && skip("&board=")) return true;
  throw error(line_.place(next_), "a Mortal Coil board begins x=WIDTH&y=HEIGHT&board=");
}

// A line of words, or a rule such as -----. A line with a slip in its cells or its size is neither,
// as it has few letters or mostly cells, and so it is refused and not skipped.
bool Scanner::scan_caption() {
  const std::string& plain = line_.plain;
  int cells = 0;
  int digits = 0;
  int letters = 0;
  int others = 0;
  for (const char character : plain) {
    if (is_cell(character)) {
      ++cells;
    } else if (is_digit(character)) {
      ++digits;
    } else if (character == '?') {
      letters += 2;
    } else if ((character >= 'A' && character <= 'Z') || (character >= 'a' && character <= 'z')) {
      ++letters;
    } else if (character != ' ') {
      ++others;
    }
  }
  const bool is_rule = others >= 3 && plain.find_first_not_of(" -=_~") == std::string::npos;
  const bool is_words =
      letters >= (is_digit(at(next_)) ? 3 : 1) && cells < letters + digits + others;
  if (!is_rule && !is_words) return false;
  piece_.kind = is_rule || is_fence(line_) ? Piece::Kind::rule : Piece::Kind::caption;
  piece_.text = plain.substr(next_, plain.find_last_not_of(' ') + 1 - next_);
  next_ = plain.size();
  return true;
}

void Scanner::scan_cells() {
  piece_.kind = Piece::Kind::cells;
  cells_begin_ = next_;
  bool is_first_group = true;
  while (is_cell(at(next_))) {
    int length = 0;
    for (; is_cell(at(next_)); ++next_) {
      const int cells = cells_in(line_.text[next_]);
      piece_.text.append(static_cast<std::size_t>(cells), at(next_));
      length += cells;
    }
    piece_.group_length = is_first_group || length == piece_.group_length ? length : 0;
    is_first_group = false;
    next_ = line_.skip_spaces(next_);
  }
}

Place Scanner::place_of_cell(int cell) const {
  std::size_t after = cells_begin_;
  for (std::size_t index = cells_begin_; is_cell(at(index)); index = line_.skip_spaces(after)) {
    cell -= cells_in(line_.text[index]);
    if (cell < 0) return line_.place(index);
    after = index + 1;
  }
  return line_.place(after);
}

InputError Scanner::not_a_row(const std::string& expected) const {
  auto index = static_cast<std::size_t>(piece_.place.column - 1);
  if (piece_.kind == Piece::Kind::number || piece_.kind == Piece::Kind::cells) index = next_;
  while (index + 1 < line_.plain.size() && (is_cell(at(index)) || at(index) == ' ')) ++index;
  return error(line_.place(index), "expected " + expected + ", but found " +
                                       quote(line_.text.substr(index)) +
                                       "; '.' is an empty cell and '*' an obstacle");
}

}  // namespace game
