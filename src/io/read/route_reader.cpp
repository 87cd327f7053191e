#include "io/read/route_reader.hpp"

#include <algorithm>
#include <cctype>
#include <string_view>
#include <utility>

#include "io/text/characters.hpp"
#include "puzzle/replay.hpp"

namespace game {

Route Claim::route_on(const Board& board) const {
  return lists_only_choices ? with_forced_rolls(board, route.value()) : route.value();
}

std::optional<Claim> RouteReader::read() {
  if (!next_line()) return std::nullopt;
  if (skip("Case")) {
    read_number();
    if (!skip(":")) throw unexpected("':'");
  }
  Claim claim;
  if (skip("No solution found")) claim.dialect = Dialect::mortal_coil;
  if (claim.dialect == Dialect::mortal_coil || skip("-1")) {
    if (!is_at_line_end()) throw unexpected("the end of the line");
    claim.says_impossible = true;
    return claim;
  }
  if (skip("stopped: no route found")) return claim;

  claim.blank_lines_before = blank_lines_;
  skip("stopped:");
  const std::size_t begin = next_;
  if (skip("at most")) {
    claim.rolls = read_number();
  } else if (line_.plain.find('=') == std::string::npos) {
    const int number = read_number();
    if (is_at_line_end()) claim.rolls = number;
  }
  next_ = begin;
  if (claim.rolls && !next_line()) {
    throw lines_.error(lines_.end(), "a count of rolls, but no route; --route prints one");
  }
  read_route(claim);
  if (lines_.has_text_ready()) wait_for_moves(claim);
  return claim;
}

void RouteReader::read_route(Claim& claim) {
  Route& route = claim.route.emplace();
  if (line_.plain.find('=') == std::string::npos) {
    route.start.row = read_number();
    route.start.column = read_number();
    return read_moves(route);
  }
  claim.dialect = Dialect::mortal_coil;
  route.start.column = read_coordinate("x=");
  route.start.row = read_coordinate("y=");
  read_path_field(claim);
}

int RouteReader::read_coordinate(const std::string& name) {
  if (!go_to_field(name)) throw error("a Mortal Coil route needs the field " + name);
  const int from_zero = read_number();
  if (next_ < line_.plain.size() && line_.plain.find_first_of(" &#", next_) != next_)
    throw unexpected("'&'");
  return from_zero + 1;
}

bool RouteReader::read_path_field(Claim& claim) {
  const bool is_short = go_to_field("qpath=");
  if (go_to_field("path=") && is_short) throw error("a route has path= or qpath=, not both");
  if (!go_to_field(is_short ? "qpath=" : "path=")) return false;
  claim.lists_only_choices = is_short;
  // The moves end where the next field begins, or where the URL ends.
  std::size_t end = line_.plain.find('=', next_);
  if (end != std::string::npos) end = line_.plain.rfind(' ', end);
  end = std::min(end < next_ ? std::string::npos : end, line_.plain.find_first_of("&#<>)'", next_));
  if (end != std::string::npos) line_.plain.resize(end);
  read_moves(*claim.route);
  return true;
}

void RouteReader::read_moves(Route& route) {
  for (; !is_at_line_end(); ++next_) {
    const auto letter =
        static_cast<char>(std::toupper(static_cast<unsigned char>(line_.plain[next_])));
    const std::size_t move = std::string_view("URDL").find(letter);
    if (move == std::string_view::npos) throw unexpected("U, D, L or R");
    route.moves.push_back(all_directions[move]);
  }
  lines_.note_progress();
}

bool RouteReader::wait_for_moves(Claim& claim) {
  if (!read_line_of_moves(claim)) return false;
  while (lines_.has_text_ready() && read_line_of_moves(claim)) {
  }
  return true;
}

bool RouteReader::read_line_of_moves(Claim& claim) {
  if (!next_line()) return false;
  const bool lacks_path = claim.dialect == Dialect::mortal_coil && claim.route->moves.empty();
  if (lacks_path && !go_to_field("x=") && read_path_field(claim)) return true;
  next_ = line_.skip_spaces(0);
  is_line_unused_ =
      line_.plain.find_first_of("URDLurdl") != next_ || line_.plain.find('=') != std::string::npos;
  if (!is_line_unused_) read_moves(*claim.route);
  return !is_line_unused_;
}

bool RouteReader::go_to_field(const std::string& name) {
  const std::string& plain = line_.plain;
  for (next_ = plain.find(name); next_ != std::string::npos; next_ = plain.find(name, next_ + 1)) {
    // The name must not end a longer word, as x= does in max=. is_letter() counts '?' as a letter,
    // but here it is the question mark that comes before the fields of a URL.
    const char before = next_ == 0 ? ' ' : plain[next_ - 1];
    if (before == '?' || !(is_letter(before) || is_digit(before) || before == '_'))
      return skip(name);
  }
  next_ = 0;
  return false;
}

bool RouteReader::next_line() {
  while (std::exchange(is_line_unused_, false) || lines_.read(line_)) {
    lines_.refuse_if_cut(line_);
    next_ = 0;
    if (!is_at_line_end()) return true;
    ++blank_lines_;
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

int RouteReader::read_number() {
  if (is_at_line_end() || !is_digit(line_.plain[next_])) throw unexpected("a number");
  constexpr int largest_number = 100000000;
  const std::size_t begin = next_;
  const std::size_t end =
      std::min(line_.plain.size(), line_.plain.find_first_not_of("0123456789", begin));
  int value = 0;
  for (; next_ < end; ++next_) {
    value = value * 10 + (line_.plain[next_] - '0');
    if (value <= largest_number) continue;
    throw lines_.error(line_.place(begin), quote(line_.text.substr(begin, end - begin)) +
                                               " is too large for any board");
  }
  return value;
}

InputError RouteReader::unexpected(const std::string& wanted) const {
  const std::string found =
      next_ < line_.text.size() ? quote(line_.text.substr(next_)) : "the end of the line";
  return lines_.error(line_.place(next_),
                      "expected " + wanted + ", but found " + found +
                          "; a route is ROW COLUMN MOVES, or x=COLUMN&y=ROW&path=MOVES");
}

}  // namespace game
