#include "io/read/scanner.hpp"

#include <algorithm>

#include "io/text/characters.hpp"

namespace game {
namespace {

bool is_fence(const Line& line) { return line.text.find(u"```") != std::u16string::npos; }

}  // namespace

const Token& Scanner::peek() {
  if (!has_token_) scan();
  has_token_ = true;
  return token_;
}

Token Scanner::take() {
  peek();
  has_token_ = false;
  return std::move(token_);
}

bool Scanner::has_token_ready() {
  return has_token_ || line_.skip_spaces(next_) < line_.plain.size() || lines_.has_text_ready();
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
    // An error in these later lines says nothing about the first error.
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

// Replaces the text round a Mortal Coil board with spaces, such as the markup of a saved web page.
void Scanner::isolate_coil_board() {
  std::string& plain = line_.plain;
  std::size_t begin = 0;
  const std::size_t end = find_coil_cells(begin);
  // A board that has its line to itself is left alone, so that a typing mistake in it is reported.
  if (end == 0 || (begin == line_.skip_spaces(0) && at(end) != '&' && at(end) != '<')) return;
  const std::string board = plain.substr(begin, end - begin);
  for (std::size_t other = end; find_coil_cells(other) != 0; ++other) {
    if (plain.substr(other, next_ - other) == board) continue;
    throw error(line_.place(other), "a second board; give each a line of its own");
  }
  is_in_markup_ = is_in_markup_ || plain.find('<') < begin;
  plain.assign(plain.size(), ' ');
  // A saved page holds its board twice, for two kinds of browser. The second copy is skipped.
  if (!is_in_markup_ || board != embedded_board_) plain.replace(begin, board.size(), board);
  embedded_board_ = board;
}

void Scanner::scan() {
  token_ = {};
  bool is_new_line = false;
  for (next_ = line_.skip_spaces(next_); next_ == line_.plain.size();) {
    is_new_line = read_line();
    token_.place = lines_.end();
    if (!is_new_line) return;
    // Backticks count as spaces, so a Markdown fence looks blank. It must still end a board.
    if (is_fence(line_) && next_ == line_.plain.size()) {
      token_.kind = Token::Kind::divider;
      return;
    }
  }
  token_.place = line_.place(next_);
  if (is_new_line && (scan_coil_size() || scan_caption())) return;

  lines_.note_progress();
  if (is_cell(at(next_))) {
    scan_cells();
  } else if (is_digit(at(next_)) || (at(next_) == '-' && is_digit(at(next_ + 1)))) {
    token_.kind = Token::Kind::number;
    token_.value = skip("-") ? -scan_number() : scan_number();
  }
  const char after = at(next_);
  if (token_.kind == Token::Kind::end || !(after == ' ' || is_cell(after) || is_digit(after))) {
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
  for (; is_digit(at(next_)); ++next_)
    value = std::min(value * 10 + at(next_) - '0', 0LL + Token::too_large);
  return static_cast<int>(value);
}

bool Scanner::scan_coil_size() {
  if (!skip("x=")) return false;
  token_.kind = Token::Kind::coil_size;
  token_.coil_width = scan_number();
  const bool has_height = skip_field("y=");
  token_.value = scan_number();
  if (has_height && skip_field("board=")) return true;
  throw error(line_.place(next_), "a Mortal Coil board begins x=WIDTH&y=HEIGHT&board=");
}

// Takes the line if it is a caption or a divider. A row or a size with a typing mistake in it has
// few letters or mostly cells, so it is not taken here, and is refused instead of being skipped.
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
  const bool is_divider = others >= 3 && plain.find_first_not_of(" -=_~") == std::string::npos;
  const bool is_words =
      letters >= (is_digit(at(next_)) ? 3 : 1) && cells < letters + digits + others;
  // The scripts and styles of a saved page have lines without a letter, such as "});".
  const bool is_code =
      is_in_markup_ && others > 0 && plain.find('.') == std::string::npos && !is_digit(at(next_));
  if (!is_divider && !is_words && !is_code) return false;
  is_in_markup_ = is_in_markup_ || at(next_) == '<';
  token_.kind = is_divider || is_fence(line_) ? Token::Kind::divider : Token::Kind::caption;
  token_.quoted = quote(line_.text.substr(next_));
  for (const std::size_t last = plain.find_last_not_of(' '); next_ <= last; ++next_) {
    token_.text.append(static_cast<std::size_t>(cells_in(line_.text[next_])), at(next_));
  }
  next_ = plain.size();
  return true;
}

void Scanner::scan_cells() {
  lines_.refuse_if_cut(line_);
  token_.kind = Token::Kind::cells;
  cells_begin_ = next_;
  bool is_first_group = true;
  while (is_cell(at(next_))) {
    int length = 0;
    for (; is_cell(at(next_)); ++next_) {
      const int cells = cells_in(line_.text[next_]);
      token_.text.append(static_cast<std::size_t>(cells), at(next_));
      length += cells;
    }
    token_.group_length = is_first_group || length == token_.group_length ? length : 0;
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
  auto index = static_cast<std::size_t>(token_.place.column - 1);
  if (token_.kind == Token::Kind::number || token_.kind == Token::Kind::cells) index = next_;
  while (index + 1 < line_.plain.size() && (is_cell(at(index)) || at(index) == ' ')) ++index;
  return error(line_.place(index), "expected " + expected + ", but found " +
                                       quote(line_.text.substr(index)) +
                                       "; '.' is an empty cell and '*' an obstacle");
}

}  // namespace game
