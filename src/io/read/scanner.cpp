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

bool Scanner::read_line() {
  const bool has_line = lines_.read(line_);
  isolate_coil_board();
  diagnosis_.see(line_);
  next_ = line_.skip_spaces(0);
  return has_line;
}

void Scanner::diagnose() {
  try {
    for (int more = 0; more < 4 && !line_.is_cut && lines_.has_text_ready() && lines_.read(line_);
         ++more)
      diagnosis_.see(line_);
  } catch (const InputError&) {
    // A later fault is no better than the first.
  }
  diagnosis_.refuse(lines_);
}

// Finds a Mortal Coil board from `begin` on, and moves `begin` to it. Returns where its cells end,
// or 0 if there is none.
std::size_t Scanner::find_coil_cells(std::size_t& begin) {
  for (; (begin = line_.plain.find("x=", begin)) != std::string::npos; ++begin) {
    next_ = begin + 2;
    scan_number();
    if (!skip_field("y=")) continue;
    scan_number();
    if (!skip_field("board=")) continue;
    while (is_cell(at(next_))) ++next_;
    return next_;
  }
  return 0;
}

// Blanks out the text round a Mortal Coil board, such as the rest of a line of a saved page.
void Scanner::isolate_coil_board() {
  std::string& plain = line_.plain;
  std::size_t begin = 0;
  const std::size_t end = find_coil_cells(begin);
  // A board that has its line to itself is read as it stands, slips and all.
  if (end == 0 || (begin == line_.skip_spaces(0) && at(end) != '&' && at(end) != '<')) return;
  const std::string board = plain.substr(begin, end - begin);
  for (std::size_t other = end; find_coil_cells(other) != 0; ++other) {
    if (plain.substr(other, next_ - other) == board) continue;
    throw error(line_.place(other), "a second board; give each a line of its own");
  }
  is_in_markup_ = is_in_markup_ || plain.find('<') < begin;
  plain.assign(plain.size(), ' ');
  // A page holds its board twice, for two kinds of browser.
  if (!is_in_markup_ || board != embedded_board_) plain.replace(begin, board.size(), board);
  embedded_board_ = board;
}

void Scanner::scan() {
  piece_ = {};
  bool is_new_line = false;
  for (next_ = line_.skip_spaces(next_); next_ == line_.plain.size();) {
    is_new_line = read_line();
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

// A page may write & as &amp;, whose semicolon is a space in plain form.
bool Scanner::skip_field(const std::string& name) {
  return skip("&" + name) || skip("&amp " + name);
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
  const bool has_height = skip_field("y=");
  piece_.value = scan_number();
  if (has_height && skip_field("board=")) return true;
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
    } else if (is_letter(character)) {
      letters += character == '?' ? 2 : 1;
    } else if (character != ' ') {
      ++others;
    }
  }
  const bool is_rule = others >= 3 && plain.find_first_not_of(" -=_~") == std::string::npos;
  const bool is_words =
      letters >= (is_digit(at(next_)) ? 3 : 1) && cells < letters + digits + others;
  // Scripts and styles have lines such as "});".
  const bool is_code =
      is_in_markup_ && others > 0 && plain.find('.') == std::string::npos && !is_digit(at(next_));
  if (!is_rule && !is_words && !is_code) return false;
  is_in_markup_ = is_in_markup_ || at(next_) == '<';
  piece_.kind = is_rule || is_fence(line_) ? Piece::Kind::rule : Piece::Kind::caption;
  for (const std::size_t last = plain.find_last_not_of(' '); next_ <= last; ++next_) {
    piece_.text.append(static_cast<std::size_t>(cells_in(line_.text[next_])), at(next_));
  }
  next_ = plain.size();
  return true;
}

void Scanner::scan_cells() {
  lines_.refuse_if_cut(line_);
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
