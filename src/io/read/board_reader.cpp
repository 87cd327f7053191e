#include "io/read/board_reader.hpp"

#include <algorithm>

#include "io/read/captions.hpp"
#include "io/text/characters.hpp"

namespace game {
namespace {

using Kind = Token::Kind;

bool is_around_a_board(const Token& token) {
  return token.kind == Kind::caption || token.kind == Kind::divider;
}

bool begins_with_cells(const std::string& text) {
  return text.find('.') < text.find_first_not_of(" .*#Xx");
}

std::string limit_text() { return "the limit is " + std::to_string(largest_side); }

}  // namespace

bool BoardReader::read(PosedBoard& posed) {
  try {
    return read_board(posed);
  } catch (const InputError&) {
    scanner_.diagnose();
    throw;
  }
}

bool BoardReader::read_board(PosedBoard& posed) {
  if (finished_) return false;
  std::vector<Number> numbers = read_numbers();
  const bool is_terminator = numbers.size() == 2 && numbers[0].value == 0 && numbers[1].value == 0;
  if (is_terminator || (numbers.empty() && scanner_.peek().kind == Kind::end)) {
    return finish(numbers);
  }
  if (stated_count_.value != 0 && boards_ == stated_count_.value) {
    throw scanner_.error(
        numbers.empty() ? scanner_.peek().place : numbers[0].place,
        "the count is " + count_of(stated_count_.value, "board") + ", but more follow");
  }

  posed.dialect = Dialect::contest;
  posed.note.clear();
  if (numbers.size() == 2) {
    begin_board(numbers[0], numbers[1]);
    read_rows(posed.note);
  } else if (!numbers.empty()) {
    throw scanner_.error(numbers[0].place, "a size is two numbers, the height and the width");
  } else if (scanner_.peek().kind == Kind::coil_size) {
    posed.dialect = Dialect::mortal_coil;
    read_coil_cells();
  } else {
    read_rows_without_size();
  }
  // If an extra row has already arrived, the board is refused before it can be answered.
  if (has_size_ && scanner_.has_token_ready() && scanner_.peek().kind == Kind::cells) {
    throw extra_row(scanner_.peek());
  }

  posed.board = Board(height_, width_);
  auto cell = cells_.begin();
  for (int row = 1; row <= height_; ++row) {
    for (int column = 1; column <= width_; ++column) {
      posed.board.set_empty(posed.board.cell_at({row, column}), *cell++ == '.');
    }
  }
  posed.file = file_;
  posed.index = ++boards_;
  posed.has_size = has_size_;
  scanner_.forget_board();
  return true;
}

// Reads the numbers before a board. If there are three before the first board, the first of them is
// the number of boards.
std::vector<BoardReader::Number> BoardReader::read_numbers() {
  std::vector<Number> numbers;
  caption_ = {};
  while (true) {
    while (is_around_a_board(scanner_.peek()) && numbers.size() < 2) caption_ = scanner_.take();
    if (scanner_.peek().kind != Kind::number) return numbers;
    const Token number = scanner_.take();
    const bool shares_line = !numbers.empty() && numbers.back().place.line == number.place.line;
    numbers.push_back({number.value, number.place});

    const bool may_have_count = boards_ == 0 && stated_count_.value == 0;
    if (numbers.size() == 3) {
      if (numbers[0].place.line == number.place.line &&
          scanner_.peek().place.line != number.place.line) {
        throw scanner_.error(number.place, "a size is two numbers, but this line has three");
      }
      set_stated_count(numbers[0]);
      numbers.erase(numbers.begin());
      return numbers;
    }
    if (numbers.size() == 2 &&
        (!may_have_count || (shares_line && !scanner_.number_follows_on_line()))) {
      return numbers;
    }
    if (!shares_line) scanner_.skip_times_sign();
  }
}

void BoardReader::set_stated_count(Number count) {
  if (count.value < 1) throw scanner_.error(count.place, "the count of boards must be positive");
  if (count.value == Token::too_large)
    throw scanner_.error(count.place, "the count of boards is too large");
  stated_count_ = count;
}

// Checks that the input may end here, at its real end or at the size 0 0. Always returns false.
bool BoardReader::finish(const std::vector<Number>& numbers) {
  finished_ = true;
  while (scanner_.has_token_ready() && is_around_a_board(scanner_.peek())) scanner_.take();
  if (scanner_.has_token_ready() && scanner_.peek().kind != Kind::end) {
    throw scanner_.error(numbers[0].place, "the size 0 0 ends the input, but more follows");
  }
  if (boards_ == 0 && caption_.kind == Kind::caption && begins_with_cells(caption_.text)) {
    throw scanner_.error(
        caption_.place,
        caption_.quoted + " looks like a row beside text; give each row a line of its own");
  }
  if (boards_ == 0) {
    throw scanner_.error({}, caption_.kind == Kind::end && numbers.empty()
                                 ? "no board: the input is empty"
                                 : "no board in the input");
  }
  if (boards_ < stated_count_.value) {
    throw scanner_.error(stated_count_.place, "the count is " +
                                                  count_of(stated_count_.value, "board") +
                                                  ", but the input has " + std::to_string(boards_));
  }
  return false;
}

void BoardReader::begin_board(Number height, Number width) {
  const auto checked = [&](Number side, const std::string& name) {
    if (side.value < 1) throw scanner_.error(side.place, "the " + name + " must be at least 1");
    if (side.value <= largest_side) return side.value;
    throw scanner_.error(side.place, "the " + name + " is too large; " + limit_text());
  };
  height_ = checked(height, "height");
  width_ = checked(width, "width");
  has_size_ = true;
  cells_.clear();
  obstacle_ = 0;
}

void BoardReader::read_rows(std::string& note) {
  while (scanner_.peek().kind == Kind::divider) scanner_.take();
  while (rows() < height_) {
    if (scanner_.peek().kind == Kind::caption) {
      throw scanner_.not_a_row("row " + std::to_string(rows() + 1));
    }
    const Token token = scanner_.take();
    if (token.kind != Kind::cells) {
      throw scanner_.error(token.place, "the board ends after " + count_of(rows(), "row") +
                                            ", but the height is " + std::to_string(height_));
    }
    // A line holds one row, or several with a separator after each, or the whole board.
    const int length = size_of(token.text);
    const bool is_whole = cells_.empty() && length == height_ * width_ &&
                          (token.group_length == 1 || token.group_length == length);
    if (length != width_ && token.group_length != width_ && !is_whole) throw wrong_length(token);
    if (size_of(cells_) + length > height_ * width_) throw extra_row(token);
    add_cells(token);
    if (is_whole && height_ != width_ && std::min(height_, width_) > 1) {
      note = scanner_
                 .error(token.place,
                        "note: the cells have no breaks, and were cut height first, into " +
                            count_of(height_, "row") + " of " + std::to_string(width_) +
                            "; swap the two numbers if the width came first")
                 .what();
    }
  }
}

void BoardReader::read_coil_cells() {
  const Token size = scanner_.take();
  begin_board({size.value, size.place}, {size.coil_width, size.place});
  const int wanted = height_ * width_;
  Place place = size.place;
  while (size_of(cells_) < wanted && scanner_.peek().kind == Kind::cells) {
    const int left = wanted - size_of(cells_);
    add_cells(scanner_.take());
    place = scanner_.place_of_cell(left);
  }
  if (size_of(cells_) == wanted) return;
  throw scanner_.error(place, "the board has " + count_of(size_of(cells_), "cell") +
                                  ", but x times y is " + std::to_string(wanted));
}

// Refuses a caption beside a board with no size if it may really be one of the rows.
void BoardReader::refuse_if_row(const Token& caption) const {
  if (caption.kind == Kind::caption && could_be_a_row(caption.text, width_)) {
    throw scanner_.error(caption.place, caption.quoted + " could be a row or a caption; " +
                                            "put the height and width before the board");
  }
  if (is_around_a_board(caption) && could_hold_a_row(caption.text, width_)) {
    throw scanner_.error(caption.place,
                         caption.quoted + " could be a row beside text; " +
                             "give each row a line of its own, or put the height and width first");
  }
}

// Without a size, blank lines could be spacing between rows or could separate two boards. They
// count as spacing if the same number of them follows each row, and as a separator if the width
// changes there. Anything else is ambiguous, and is refused.
void BoardReader::read_rows_without_size() {
  const Token& first = scanner_.peek();
  if (has_size_) throw extra_row(first);
  const bool is_one_line = first.group_length > 1 && first.group_length < size_of(first.text);
  const int width = is_one_line ? first.group_length : size_of(first.text);
  begin_board({1, first.place}, {width, first.place});
  has_size_ = false;

  refuse_if_row(caption_);
  long long line = 0;
  long long spacing = 0;
  while (scanner_.peek().kind == Kind::cells) {
    const Token& next = scanner_.peek();
    const long long gap = line == 0 ? 0 : next.place.line - line;
    const bool fits = is_one_line ? next.group_length == width_ : size_of(next.text) == width_;
    if (!fits && spacing != 0 && gap > spacing) break;
    if (!fits) throw wrong_length(next);
    if ((spacing != 0 && gap != spacing) || (is_one_line && gap != 0)) {
      throw scanner_.error(next.place,
                           "this could go on with the board or begin another; " +
                               std::string(is_one_line ? "" : "remove the blank lines, or ") +
                               "put the height and width before each board");
    }
    line = next.place.line;
    spacing = gap;
    if (size_of(cells_) + size_of(next.text) > largest_side * width_) {
      throw scanner_.error(next.place, "too many rows; " + limit_text());
    }
    add_cells(scanner_.take());
  }
  refuse_if_row(scanner_.peek());
  scanner_.refuse_blank_cells();
  height_ = rows();
}

void BoardReader::add_cells(const Token& cells) {
  for (std::size_t i = 0; i < cells.text.size(); ++i) {
    const char symbol = cells.text[i];
    if (symbol == '.' || symbol == obstacle_) continue;
    if (obstacle_ != 0) {
      throw scanner_.error(scanner_.place_of_cell(static_cast<int>(i)),
                           quote(std::string(1, symbol)) + " in a board whose obstacles are " +
                               quote(std::string(1, obstacle_)) + "; use one symbol");
    }
    obstacle_ = symbol;
  }
  cells_ += cells.text;
}

InputError BoardReader::wrong_length(const Token& cells) const {
  const int length = cells.group_length > 1 ? cells.group_length : size_of(cells.text);
  std::string cause = "row " + std::to_string(rows() + 1) + " has " + count_of(length, "cell") +
                      (has_size_ ? ", but the width is " : ", but the first row has ") +
                      std::to_string(width_);
  if (has_size_ && cells_.empty() && length == height_) cause += "; height and width look swapped";
  return scanner_.error(scanner_.place_of_cell(std::min(length, width_)), cause);
}

InputError BoardReader::extra_row(const Token& cells) const {
  return scanner_.error(scanner_.place_of_cell(height_ * width_ - size_of(cells_)),
                        "a row too many: the height is " + std::to_string(height_) +
                            (cells.place.column == 1 ? ", and a new board needs its size" : ""));
}

}  // namespace game
