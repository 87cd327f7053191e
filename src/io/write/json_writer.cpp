#include "io/write/json_writer.hpp"

#include "io/write/text_writer.hpp"

namespace game {
namespace {

std::string position_json(Position position) {
  return json::object(
      {{"row", std::to_string(position.row)}, {"column", std::to_string(position.column)}});
}

const char* name_of(Status status) {
  if (status == Status::stopped) return "stopped";
  return status == Status::solved ? "solved" : "impossible";
}

const char* name_of(Cause cause) {
  if (cause == Cause::no_empty_cell) return "no_empty_cell";
  if (cause == Cause::separate_regions) return "separate_regions";
  if (cause == Cause::dead_ends) return "dead_ends";
  return cause == Cause::colour_count ? "colour_count" : "exhausted";
}

std::string reason_json(const Board& board, const Result& result) {
  const Refutation& refutation = result.refutation;
  std::string cells;
  for (const Position cell : refutation.cells) {
    cells += (cells.empty() ? "" : ",") + position_json(cell);
  }
  return json::object({{"kind", json::string(name_of(refutation.cause))},
                       {"cells", "[" + cells + "]"},
                       {"text", json::string(explanation(board, result))}});
}

std::string work_json(const Work& work) {
  return json::object({{"total", std::to_string(work.total())},
                       {"roll_search", std::to_string(work.roll_search)},
                       {"order_search", std::to_string(work.order_search)},
                       {"matching", std::to_string(work.matching)},
                       {"rolls_tried", std::to_string(work.rolls_tried)},
                       {"conflicts", std::to_string(work.conflicts)},
                       {"probing", std::to_string(work.stage)},
                       {"sweep", std::to_string(work.sweep)}});
}

}  // namespace

std::string result_json(const PosedBoard& posed, const Result& result, const json::Fields& more) {
  const Board& board = posed.board;
  const bool is_impossible = result.status == Status::impossible;
  json::Fields fields{
      {"height", std::to_string(board.height())},
      {"width", std::to_string(board.width())},
      {"status", json::string(name_of(result.status))},
      {"rolls", result.status == Status::stopped ? "null" : answer_text(result)},
      {"start", result.has_route ? position_json(result.route.start) : "null"},
      {"moves", result.has_route ? json::string(moves_text(result.route)) : "null"},
      {"reason", is_impossible ? reason_json(board, result) : "null"},
      {"file", json::string(posed.file)},
      {"index", std::to_string(posed.index)},
      {"work", work_json(result.work)},
  };
  fields.insert(fields.end(), more.begin(), more.end());
  return json::object(fields);
}

}  // namespace game
