#include "cli/commands/commands.hpp"
#include "cli/progress.hpp"
#include "io/read/route_reader.hpp"
#include "io/text/string_source.hpp"
#include "io/write/text_writer.hpp"
#include "os/input.hpp"
#include "os/output.hpp"
#include "puzzle/replay.hpp"

namespace game {
namespace {

struct Judgement {
  bool accepted;
  std::string text;
};

Judgement judge(const Board& board, const Claim& claim, const Request& request,
                const Stopwatch& stopwatch) {
  if (!claim.route) return {false, "there is no route to check"};
  const Route route = claim.route_on(board);
  const Replay played = replay(board, route);
  if (played.verdict != Verdict::wins) return {false, fault_text(route, played, claim.dialect)};

  const std::string wins = "the route wins in " + count_of(route.rolls(), "roll");
  if (claim.rolls && *claim.rolls != route.rolls()) {
    return {false, wins + ", but its count says " + std::to_string(*claim.rolls)};
  }
  if (!request.minimal) return {true, wins};

  const Result best = solve_with_progress(board, request, stopwatch);
  if (best.has_route && best.route.rolls() < route.rolls()) {
    return {false,
            wins + ", but is not minimal: " + std::to_string(best.route.rolls()) + " will do"};
  }
  if (best.status == Status::solved) return {true, wins + ", which is minimal"};
  print(wins + ", not proved minimal\n");
  throw stop_of(best, request);
}

// A missing file is still reported as that, unless its name looks like a route.
bool is_typed_route(const std::string& word) {
  const std::size_t after_number =
      word.find_first_not_of("0123456789", word.find_first_not_of(' '));
  const bool looks_so = word.find("path=") != std::string::npos ||
                        word.find('\n') != std::string::npos ||
                        (after_number < word.size() && word[after_number] == ' ');
  return looks_so && system::identify(word).kind == system::Kind::absent;
}

}  // namespace

ExitStatus check_command(const Request& request) {
  if (request.operands.size() != 2)
    throw Failure("check takes two files: BOARD ROUTE; a route typed in place goes in quotes");
  system::catch_interrupts();
  const Stopwatch stopwatch(request.time_limit);
  Input board_input(request.operands[0], stopwatch);
  const std::string& route = request.operands[1];
  StringSource typed(route);
  std::optional<Input> file;
  if (!is_typed_route(route)) file.emplace(route, stopwatch);
  BoardReader boards(board_input, board_input.name());
  RouteReader routes(file ? static_cast<ByteSource&>(*file) : typed, file ? file->name() : "ROUTE");

  bool all_accepted = true;
  long long number = 0;
  for (PosedBoard posed; boards.read(posed);) {
    ++number;
    if (!posed.note.empty()) tell(posed.note + "\n");
    std::optional<Claim> claim = routes.read();
    if (!claim) throw routes.error("no route for board " + std::to_string(number));
    while (claim->route &&
           replay(posed.board, claim->route_on(posed.board)).verdict == Verdict::cells_left &&
           routes.wait_for_moves(*claim)) {
    }
    const Judgement judgement = judge(posed.board, *claim, request, stopwatch);
    print(judgement.text + "\n");
    all_accepted = all_accepted && judgement.accepted;
    if (system::was_interrupted()) throw Stopwatch::stop();
  }
  if (routes.read()) throw routes.error("a route too many for " + count_of(number, "board"));
  return all_accepted ? ExitStatus::answered : ExitStatus::rejected;
}

}  // namespace game
