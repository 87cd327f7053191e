#pragma once

#include <optional>
#include <string>

#include "io/read/board_reader.hpp"
#include "puzzle/route.hpp"

namespace game {

// What someone says about one board.
struct Claim {
  // Nothing if they say that no route wins.
  std::optional<Route> route;
  // The number on the line before the route, if there is one.
  std::optional<int> rolls;
  Dialect dialect = Dialect::contest;
  // Mortal Coil's qpath: after the first, the moves leave out each roll that is forced.
  bool lists_only_choices = false;

  // The route, with every roll.
  Route route_on(const Board& board) const;
};

// Reads routes as --route prints them, with or without the answer line, and in Mortal Coil's form,
// whose fields may stand in any order, and inside a URL. Moves may go on in the lines that follow.
class RouteReader {
 public:
  RouteReader(ByteSource& source, const std::string& file) : lines_(source, file) {}

  // Nothing at the end of the input. Throws InputError.
  std::optional<Claim> read();
  // read() takes only the lines that have arrived. This waits for more moves, and says whether any
  // came.
  bool wait_for_moves(Claim& claim);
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
  // The line was read in the hope of more moves, and belongs to the next claim.
  bool is_line_unused_ = false;
};

}  // namespace game
