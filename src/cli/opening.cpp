#include "cli/opening.hpp"

#include "base/failure.hpp"
#include "io/text/string_source.hpp"
#include "io/write/text_writer.hpp"

namespace game {

Claim read_opening(const std::string& text) {
  const auto refusal = [&] {
    return Failure("--from takes 'ROW COLUMN [MOVES]', in quotes, not " + quote(text));
  };
  if (text.find_first_not_of("0123456789") == std::string::npos) throw refusal();
  StringSource source(text);
  RouteReader reader(source, "--from");
  const std::optional<Claim> claim = reader.read();
  if (!claim || !claim->route || reader.read()) throw refusal();
  return *claim;
}

Route opening_on(const Board& board, const Claim& opening) {
  Route route = opening.route_on(board);
  const Replay played = replay(board, route);
  if (played.verdict == Verdict::wins || played.verdict == Verdict::cells_left) return route;
  throw Failure("--from: " + fault_text(route, played, opening.dialect));
}

}  // namespace game
