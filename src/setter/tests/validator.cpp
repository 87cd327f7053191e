#include "setter/tests/validator.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/table.hpp"
#include "base/text.hpp"
#include "puzzle/limits.hpp"

namespace game {
namespace {

class Validator {
 public:
  explicit Validator(std::string file) : file_(std::move(file)) {}

  std::vector<std::string> check(std::string bytes) {
    if (bytes.empty()) {
      note(0, "the file is empty");
    } else if (bytes.find('\0') != std::string::npos) {
      note(0, "the file has zero bytes in it, as UTF-16 does; it must be ASCII");
    } else {
      if (bytes.rfind("\xEF\xBB\xBF", 0) == 0) {
        note(0, "a byte-order mark begins the file; it must be plain ASCII");
        bytes.erase(0, 3);
      }
      check_lines(bytes);
    }
    return faults_;
  }

 private:
  // Records a fault in the current line, at the character with this index.
  void note(std::size_t index, const std::string& cause) {
    faults_.push_back(locate(file_, {line_, static_cast<long long>(index) + 1}) + ": " + cause);
  }

  void check_lines(const std::string& bytes) {
    for (std::size_t begin = 0; begin < bytes.size(); ++line_) {
      const std::size_t end = std::min(bytes.size(), bytes.find_first_of("\r\n", begin));
      check_line(bytes.substr(begin, end - begin));
      if (end == bytes.size()) {
        note(end - begin, "no line feed at the end of the file");
      } else if (bytes[end] == '\r' && !std::exchange(has_carriage_return_, true)) {
        note(end - begin, "a carriage return; lines must end with a line feed alone");
      }
      begin = end + (bytes.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
    if (height_ && rows_ < *height_) {
      note(0, "only " + count_of(rows_, "row") + ", but the height is " + std::to_string(*height_));
    }
    line_ = 1;
    if (rows_ > 0 && !has_empty_cell_) note(0, "no cell is empty");
  }

  void check_line(std::string line) {
    const std::size_t length = line.find_last_not_of(" \t") + 1;
    if (length == 0) return note(0, "a blank line is not allowed");
    if (length < line.size()) note(length, "blank space at the end of the line");
    line.resize(length);
    if (!std::exchange(has_first_line_, true)) {
      if (line.find_first_not_of(".*") != std::string::npos) return check_size(line);
      note(0, "no size line comes before the rows");
    }
    check_row(line);
  }

  void check_size(const std::string& line) {
    std::size_t next = 0;
    const std::string height = read_side(line, next, "height", height_);
    const std::string width = read_side(line, next, "width", width_);
    if (width.empty() || line != height + " " + width) {
      note(0,
           "the first line must be two plain numbers with one space between, not " + quote(line));
    }
  }

  // Reads the next number of the line into `side`, and returns its digits without leading zeros. A
  // number that is too long for an int leaves `side` unknown, so the rows are not held against it.
  std::string read_side(const std::string& line, std::size_t& next, const std::string& name,
                        std::optional<int>& side) {
    const std::size_t begin = next = line.find_first_of("0123456789", next);
    if (begin == std::string::npos) return "";
    next = line.find_first_not_of("0123456789", begin);
    std::string digits = line.substr(begin, next - begin);
    digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
    if (digits.size() <= 9) side = std::stoi(digits);
    if (!side || *side < 1 || *side > statement_limit) {
      note(begin,
           "the " + name + " must be at least 1 and at most " + std::to_string(statement_limit));
    }
    return digits;
  }

  void check_row(const std::string& row) {
    ++rows_;
    if (height_ && rows_ > *height_) {
      return note(0, "a line after the last row; the height is " + std::to_string(*height_));
    }
    has_empty_cell_ = has_empty_cell_ || row.find('.') != std::string::npos;
    const std::size_t stray = row.find_first_not_of(".*");
    if (stray != std::string::npos) note(stray, quote(row.substr(stray, 1)) + " is not '.' or '*'");
    if (width_ && size_of(row) != *width_) {
      note(std::min(row.size(), static_cast<std::size_t>(*width_)),
           "row " + std::to_string(rows_) + " has " + count_of(size_of(row), "character") +
               ", but the width is " + std::to_string(*width_));
    }
  }

  std::string file_;
  std::vector<std::string> faults_;
  long long line_ = 1;
  std::optional<int> height_;
  std::optional<int> width_;
  int rows_ = 0;
  bool has_first_line_ = false;
  bool has_empty_cell_ = false;
  bool has_carriage_return_ = false;
};

}  // namespace

std::vector<std::string> departures_from_statement(const std::string& bytes,
                                                   const std::string& file) {
  if (bytes.size() <= most_bytes_to_validate) return Validator(file).check(bytes);
  return {locate(file, {}) + ": the file is far too long for a board of at most 30x30"};
}

}  // namespace game
