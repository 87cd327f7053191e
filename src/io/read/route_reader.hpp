#pragma once

#include <optional>
#include <string>

#include "io/text/line_reader.hpp"
#include "puzzle/route.hpp"

namespace game {

// What someone says about one board.
struct Claim {
  // Nothing if they say that no route wins.
  std::optional<Route> route;
  // The number on the line before the route, if there is one.
  std::optional<int> rolls;
};

// Reads routes as --route prints them, with or without the answer line, and in Mortal Coil's form.
class RouteReader {
 public:
  RouteReader(ByteSource& source, const std::string& file) : lines_(source, file) {}

  // Nothing at the end of the input. Throws InputError.
  std::optional<Claim> read();
  InputError error(const std::string& cause) const { return lines_.error(line_.place(0), cause); }

 private:
  bool next_line();
  bool skip(const std::string& word);
  bool is_at_line_end();
  int read_number();
  void expect(const std::string& word);
  InputError unexpected(const std::string& wanted) const;
  Route read_route();

  LineReader lines_;
  Line line_{1, {}, {}};
  std::size_t next_ = 0;
};

}  // namespace game
