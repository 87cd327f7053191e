#include "cli/report.hpp"

#include "io/write/drawing.hpp"
#include "io/write/json_writer.hpp"
#include "io/write/text_writer.hpp"

namespace game {
namespace {

std::string answer_lines(const PosedBoard& posed, const Result& result, const Request& request) {
  std::string route = result.has_route ? route_text(result.route, posed.dialect) + "\n" : "";
  if (posed.dialect == Dialect::mortal_coil) {
    if (result.status == Status::impossible) return "No solution found\n";
    const bool is_as_asked =
        result.status == Status::solved || (result.has_route && request.options.any_route);
    if (is_as_asked) return route;
  }
  // A count that is not proved comes with its route, which is all the evidence that it has.
  const bool shows_route = request.route || result.status == Status::stopped;
  return answer_text(result) + "\n" + (shows_route ? route : "");
}

}  // namespace

std::string report(const PosedBoard& posed, const Result& result, const Request& request,
                   long long number, bool in_colour) {
  if (request.json) return result_json(posed.board, result) + "\n";
  std::string text = request.cases ? "Case " + std::to_string(number) + ": " : "";
  text += answer_lines(posed, result, request);
  if (request.explain && result.status == Status::impossible) {
    text +=
        explanation(posed.board, result, request.from ? request.from->dialect : Dialect::contest) +
        "\n";
  }
  if (request.draw) text += drawing(posed.board, result, {request.ascii, in_colour});
  return text;
}

}  // namespace game
