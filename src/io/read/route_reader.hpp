#pragma once

#include <optional>
#include <string>

#include "io/read/board_reader.hpp"
#include "puzzle/route.hpp"

namespace game {

// What a route file says about one board.
struct Claim {
  // There is no route if the file says that none wins, or that a search was stopped without one.
  std::optional<Route> route;
  bool says_impossible = false;
  // The number of rolls on the line before the route, if the file gives it.
  std::optional<int> rolls;
  // The number of blank lines in the file before this claim. They part the lists of --all.
  std::size_t blank_lines_before = 0;
  Dialect dialect = Dialect::contest;
  // True for Mortal Coil's qpath, which gives the first roll and then leaves out each forced roll.
  bool lists_only_choices = false;

  // Returns the route with every roll in it, the forced ones too.
  Route route_on(const Board& board) const;
};

// Reads routes as --route and --all print them, with or without the answer's line, and in Mortal
// Coil's form, whose fields may stand in any order and inside a URL. The moves of a route may
// continue on the lines that follow.
class RouteReader {
 public:
  RouteReader(ByteSource& source, const std::string& file) : lines_(source, file) {}

  // Returns the next claim, or nothing at the end of the input. Throws InputError.
  std::optional<Claim> read();
  // read() takes only the lines of moves that have already arrived. This function waits for the
  // next line, adds its moves to the claim if it has any, and returns whether it had.
  bool wait_for_moves(Claim& claim);
  std::size_t blank_lines() const { return blank_lines_; }
  InputError error(const std::string& cause) const { return lines_.error(line_.place(0), cause); }

 private:
  bool next_line();
  bool skip(const std::string& word);
  bool go_to_field(const std::string& name);
  bool is_at_line_end();
  int read_number();
  InputError unexpected(const std::string& wanted) const;
  void read_route(Claim& claim);
  int read_coordinate(const std::string& name);
  bool read_path_field(Claim& claim);
  bool read_line_of_moves(Claim& claim);
  void read_moves(Route& route);

  LineReader lines_;
  Line line_{1, {}, {}};
  std::size_t next_ = 0;
  std::size_t blank_lines_ = 0;
  // True if the current line was read to look for more moves, but begins the next claim.
  bool is_line_unused_ = false;
};

}  // namespace game
