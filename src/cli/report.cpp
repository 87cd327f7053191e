#include "cli/report.hpp"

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
  // A number of rolls that is not proved minimal always comes with the route that achieves it.
  const bool shows_route = request.route || result.status == Status::stopped;
  return answer_text(result) + "\n" + (shows_route ? route : "");
}

std::string count_line(const Counted& found) {
  const Count& count = found.count;
  const std::string at_least = count.complete ? "" : "at least ";
  const std::string routes = at_least + count_of(count.routes, "route");
  if (count.routes == 0) return routes + "\n";
  // Until the minimum is proved, no route is known to be shortest.
  const bool knows_minimum = found.result.status == Status::solved;
  return routes +
         (knows_minimum ? ", " + at_least + std::to_string(count.shortest) + " of them shortest"
                        : "") +
         ", from " + at_least + count_of(size_of(count.starts), "start") + "\n";
}

std::string count_json(const Counted& found) {
  const Count& count = found.count;
  return json::object(
      {{"routes", std::to_string(count.routes)},
       {"shortest", std::to_string(found.result.status == Status::solved ? count.shortest : 0)},
       {"starts", std::to_string(count.starts.size())},
       {"complete", count.complete ? "true" : "false"}});
}

}  // namespace

std::string report(const PosedBoard& posed, const Counted& found, const Request& request,
                   long long case_number) {
  const Result& result = found.result;
  if (request.json) {
    json::Fields more;
    if (request.count) more.emplace_back("count", count_json(found));
    return result_json(posed, result, more) + "\n";
  }
  std::string text = request.cases ? "Case " + std::to_string(case_number) + ": " : "";
  text += answer_lines(posed, result, request);
  if (request.count) text += count_line(found);
  if (request.explain && result.status == Status::impossible) {
    text +=
        explanation(posed.board, result, request.from ? request.from->dialect : Dialect::contest) +
        "\n";
  }
  return text;
}

std::string stats_text(const Work& work, double seconds) {
  return "work " + std::to_string(work.total()) + ": roll search " +
         std::to_string(work.roll_search) + " (" + count_of(work.rolls_tried, "roll") +
         "), order search " + std::to_string(work.order_search) + " (" +
         count_of(work.conflicts, "conflict") + "), matching " + std::to_string(work.matching) +
         (work.stage == 0 ? "" : ", probing " + std::to_string(work.stage)) + ", sweep " +
         std::to_string(work.sweep) + "; time " + std::to_string(seconds) + " s\n";
}

}  // namespace game
