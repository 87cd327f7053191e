#include "io/write/text_writer.hpp"

namespace game {

std::string board_text(const Board& board) {
  std::string text = std::to_string(board.height()) + " " + std::to_string(board.width()) + "\n";
  for (int row = 1; row <= board.height(); ++row) {
    for (int column = 1; column <= board.width(); ++column) {
      text += board.is_empty(board.cell_at({row, column})) ? '.' : '*';
    }
    text += '\n';
  }
  return text;
}

std::string moves_text(const Route& route) {
  std::string moves;
  for (const Direction move : route.moves) moves += letter_of(move);
  return moves;
}

std::string route_text(const Route& route, Dialect dialect) {
  if (dialect == Dialect::mortal_coil) {
    return "x=" + std::to_string(route.start.column - 1) +
           "&y=" + std::to_string(route.start.row - 1) + "&path=" + moves_text(route);
  }
  return std::to_string(route.start.row) + " " + std::to_string(route.start.column) +
         (route.moves.empty() ? "" : " " + moves_text(route));
}

std::string answer_text(const Result& result) {
  if (result.status == Status::solved) return std::to_string(result.route.rolls());
  if (result.status == Status::impossible) return "-1";
  if (!result.has_route) return "stopped: no route found, and not proved impossible";
  return "at most " + count_of(result.route.rolls(), "roll") + ", not proved minimal";
}

std::string cells_text(const std::vector<Position>& cells) {
  constexpr std::size_t most_listed = 12;
  std::string text;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i == most_listed) return text + " and " + std::to_string(cells.size() - i) + " more";
    text += (i == 0 ? "(" : " (") + std::to_string(cells[i].row) + "," +
            std::to_string(cells[i].column) + ")";
  }
  return text;
}

std::string explanation(const Board& board, const Refutation& refutation) {
  const std::string count = std::to_string(refutation.cells.size());
  const std::string cells = cells_text(refutation.cells);
  switch (refutation.cause) {
    case Cause::no_empty_cell:
      return "There is no empty cell to put the ball on.";
    case Cause::separate_regions:
      return "The empty cells form " + count + " separate regions, which begin at " + cells + ".";
    case Cause::dead_ends:
      return "A route has two ends, but there are " + count + " dead ends: " + cells + ".";
    case Cause::colour_count:
      return "Each step changes the chessboard colour, but the colour count is " + count + " to " +
             std::to_string(board.empty_cells().size() - refutation.cells.size()) +
             ". The commoner colour has " + cells + ".";
    case Cause::exhausted:
      return "The search was exhausted: from every start, each way of rolling leaves a cell over.";
    case Cause::none:
      break;
  }
  return "";
}

}  // namespace game
