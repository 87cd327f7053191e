#include "io/read/route_reader.hpp"

#include <algorithm>
#include <cctype>

#include "io/text/characters.hpp"

namespace game {

std::optional<Claim> RouteReader::read() {
  if (!next_line()) return std::nullopt;
  if (skip("Case")) {
    read_number();
    expect(":");
  }
  if (skip("-1") || skip("No solution found")) {
    if (!is_at_line_end()) throw unexpected("the end of the line");
    return Claim{};
  }
  if (skip("stopped: no route found")) return Claim{};

  Claim claim;
  skip("stopped:");
  const std::size_t begin = next_;
  if (skip("at most")) {
    claim.rolls = read_number();
  } else if (!skip("x=")) {
    const int number = read_number();
    if (is_at_line_end()) claim.rolls = number;
  }
  next_ = begin;
  if (claim.rolls && !next_line()) {
    throw lines_.error(lines_.end(), "a count of rolls, but no route; --route prints one");
  }
  claim.route = read_route();
  return claim;
}

Route RouteReader::read_route() {
  Route route;
  if (skip("x=")) {
    route.start.column = read_number() + 1;
    expect("&y=");
    route.start.row = read_number() + 1;
    expect("&path=");
  } else {
    route.start.row = read_number();
    route.start.column = read_number();
  }
  for (; !is_at_line_end(); ++next_) {
    const int letter = std::toupper(static_cast<unsigned char>(line_.plain[next_]));
    const auto* move = std::find_if(all_directions.begin(), all_directions.end(),
                                    [&](Direction each) { return letter_of(each) == letter; });
    if (move == all_directions.end()) throw unexpected("U, D, L or R");
    route.moves.push_back(*move);
  }
  lines_.note_progress();
  return route;
}

bool RouteReader::next_line() {
  while (lines_.read(line_)) {
    next_ = 0;
    if (!is_at_line_end()) return true;
  }
  return false;
}

bool RouteReader::is_at_line_end() {
  next_ = line_.skip_spaces(next_);
  return next_ == line_.plain.size();
}

bool RouteReader::skip(const std::string& word) {
  if (is_at_line_end() || line_.plain.compare(next_, word.size(), word) != 0) return false;
  next_ += word.size();
  lines_.note_progress();
  return true;
}

void RouteReader::expect(const std::string& word) {
  if (!skip(word)) throw unexpected(quote(word));
}

int RouteReader::read_number() {
  if (is_at_line_end() || !is_digit(line_.plain[next_])) throw unexpected("a number");
  constexpr int beyond_any_board = 100000000;
  int value = 0;
  for (; next_ < line_.plain.size() && is_digit(line_.plain[next_]); ++next_) {
    value = std::min(beyond_any_board, value * 10 + line_.plain[next_] - '0');
  }
  return value;
}

InputError RouteReader::unexpected(const std::string& wanted) const {
  const std::string found =
      next_ < line_.text.size() ? quote(line_.text.substr(next_)) : "the end of the line";
  return lines_.error(line_.place(next_), "expected " + wanted + ", but found " + found +
                                              "; a route is ROW COLUMN MOVES");
}

}  // namespace game
