#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/search.hpp"
#include "io/read/route_reader.hpp"
#include "io/text/string_source.hpp"
#include "io/write/text_writer.hpp"
#include "os/input.hpp"
#include "os/output.hpp"
#include "puzzle/replay.hpp"

namespace game {
namespace {

// Prints one verdict for each claim about a board.
class Checker {
 public:
  Checker(const Board& board, const Request& request, const Stopwatch& stopwatch)
      : board_(board), request_(request), stopwatch_(stopwatch) {}

  // Returns whether the claim is accepted.
  bool check(const Claim& claim) {
    if (system::was_interrupted()) throw Stopwatch::stop();
    if (claim.says_impossible) return check_impossible(claim.dialect);
    if (!claim.route) return say(false, "there is no route to check");
    const Route route = claim.route_on(board_);
    const Replay played = replay(board_, route);
    if (played.verdict != Verdict::wins)
      return say(false, fault_text(route, played, claim.dialect));

    const std::string wins = "the route wins in " + count_of(route.rolls(), "roll");
    if (claim.rolls && *claim.rolls != route.rolls())
      return say(false, wins + ", but its count says " + std::to_string(*claim.rolls));
    if (!request_.minimal) return say(true, wins);

    if (!best_) best_ = search_with_progress(board_, request_, stopwatch_).result;
    const int fewest = best_->route.rolls();
    if (best_->has_route && fewest < route.rolls())
      return say(false, wins + ", but is not minimal: " + std::to_string(fewest) + " will do");
    if (best_->status == Status::solved) return say(true, wins + ", which is minimal");
    print(wins + ", not proved minimal\n");
    throw Stop(why_stopped(*best_, request_));
  }

 private:
  bool check_impossible(Dialect dialect) const {
    Request any_route = request_;
    any_route.options.any_route = true;
    const Result found = search_with_progress(board_, any_route, stopwatch_).result;
    if (found.has_route)
      return say(false,
                 "-1 is wrong, because this route wins: " + route_text(found.route, dialect));
    if (found.status == Status::impossible) return say(true, "-1 is right: no route wins");
    print("-1 is not proved\n");
    throw Stop(why_stopped(found, request_));
  }

  static bool say(bool is_accepted, const std::string& verdict) {
    print(verdict + "\n");
    return is_accepted;
  }

  const Board& board_;
  const Request& request_;
  const Stopwatch& stopwatch_;
  std::optional<Result> best_;
};

// Checks every route against the one board, each as soon as it has arrived.
bool check_one_board(const Board& board, RouteReader& routes, const Request& request,
                     const Stopwatch& stopwatch) {
  Checker checker(board, request, stopwatch);
  bool all_accepted = true;
  std::optional<Claim> claim = routes.read();
  if (!claim) throw routes.error("no route for board 1");
  for (; claim; claim = routes.read()) {
    while (claim->route && replay(board, claim->route_on(board)).verdict == Verdict::cells_left &&
           routes.wait_for_moves(*claim)) {
    }
    all_accepted = checker.check(*claim) && all_accepted;
  }
  return all_accepted;
}

// The claims about each board.
using Groups = std::vector<std::vector<Claim>>;

bool all_routes_win(const std::vector<Board>& boards, const Groups& groups) {
  return std::equal(boards.begin(), boards.end(), groups.begin(), [](auto& board, auto& group) {
    return std::all_of(group.begin(), group.end(), [&](const Claim& claim) {
      return replay(board, claim.route_on(board)).verdict == Verdict::wins;
    });
  });
}

// Several boards have either one claim each, or a list of routes each as --all prints them, with
// one blank line between two lists. Where the text fits both forms, it is taken for lists only if
// that alone makes every route win.
Groups read_groups(const std::vector<Board>& boards, RouteReader& routes) {
  Groups singles;
  Groups lists(boards.size());
  bool may_be_lists = true;
  while (std::optional<Claim> claim = routes.read()) {
    while (claim->route && routes.wait_for_moves(*claim)) {
    }
    singles.push_back({*claim});
    may_be_lists =
        may_be_lists && claim->route && !claim->rolls && claim->blank_lines_before < boards.size();
    if (may_be_lists) lists[claim->blank_lines_before].push_back(*claim);
  }
  may_be_lists = may_be_lists && routes.blank_lines() + 1 == boards.size();
  if (singles.size() == boards.size()) {
    return may_be_lists && !all_routes_win(boards, singles) && all_routes_win(boards, lists)
               ? lists
               : singles;
  }
  if (may_be_lists) return lists;
  throw routes.error(singles.size() < boards.size()
                         ? "no route for board " + std::to_string(singles.size() + 1)
                         : "too many routes for " + count_of(size_of(boards), "board") +
                               "; put one blank line between the routes of two boards");
}

bool check_several_boards(const std::vector<Board>& boards, RouteReader& routes,
                          const Request& request, const Stopwatch& stopwatch) {
  Groups groups = read_groups(boards, routes);
  bool all_accepted = true;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    Checker checker(boards[i], request, stopwatch);
    // An empty list says the same as -1.
    if (groups[i].empty()) groups[i].emplace_back().says_impossible = true;
    for (const Claim& claim : groups[i]) all_accepted = checker.check(claim) && all_accepted;
  }
  return all_accepted;
}

// ROUTE is the route itself if it looks like one and no file has that name. Anything else is a
// path, so that a mistyped file name is reported as a missing file.
bool is_typed_route(const std::string& word) {
  const std::size_t after_number =
      word.find_first_not_of("0123456789", word.find_first_not_of(' '));
  const bool looks_like_a_route = word.find("path=") != std::string::npos ||
                                  word.find('\n') != std::string::npos ||
                                  (after_number < word.size() && word[after_number] == ' ');
  return looks_like_a_route && system::identify(word).kind == system::Kind::absent;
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
  RouteReader routes(file ? static_cast<ByteSource&>(*file) : typed, file ? file->name() : "ROUTE");

  std::vector<Board> boards;
  BoardReader reader(board_input, board_input.name());
  for (PosedBoard posed; reader.read(posed);) {
    if (!posed.note.empty()) tell(posed.note + "\n");
    boards.push_back(posed.board);
  }
  const bool all_accepted = boards.size() == 1
                                ? check_one_board(boards.front(), routes, request, stopwatch)
                                : check_several_boards(boards, routes, request, stopwatch);
  return all_accepted ? ExitStatus::answered : ExitStatus::rejected;
}

}  // namespace game
