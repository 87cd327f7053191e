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

std::string cells_text(const std::vector<Position>& cells, Dialect dialect) {
  constexpr std::size_t most_listed = 12;
  std::string text;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i == most_listed) return text + " and " + std::to_string(cells.size() - i) + " more";
    const Position cell = cells[i];
    text += i == 0 ? "(" : " (";
    text +=
        dialect == Dialect::contest
            ? std::to_string(cell.row) + "," + std::to_string(cell.column) + ")"
            : "x=" + std::to_string(cell.column - 1) + ",y=" + std::to_string(cell.row - 1) + ")";
  }
  return text;
}

std::string fault_text(const Route& route, const Replay& played, Dialect dialect) {
  const std::string start = "the start " + cells_text({route.start}, dialect);
  if (played.verdict == Verdict::start_off_board) return start + " is off the board";
  if (played.verdict == Verdict::start_on_obstacle) return start + " is an obstacle";
  if (played.verdict == Verdict::cells_left) {
    return count_of(size_of(played.cells_left), "cell") +
           " left over: " + cells_text(played.cells_left, dialect);
  }
  const std::size_t roll = played.stops.size();
  return "roll " + std::to_string(roll) + " (" + letter_of(route.moves[roll - 1]) +
         ") is illegal: the ball at " + cells_text({played.stops.back()}, dialect) +
         " cannot move that way";
}

namespace {

std::string loss_text(const Result& result) {
  switch (result.loss.when) {
    case Loss::When::before_the_start:
      return "No route wins on this board, wherever it starts. ";
    case Loss::When::at_the_start:
      return "No route wins from this start, though one does from another. ";
    case Loss::When::at_a_roll:
      return "No win was left after roll " + std::to_string(result.loss.roll) + " (" +
             letter_of(result.opening.moves[static_cast<std::size_t>(result.loss.roll - 1)]) +
             "). ";
    case Loss::When::unknown:
      break;
  }
  return "";
}

std::string cause_text(const Board& board, const Result& result, Dialect dialect) {
  const Refutation& refutation = result.refutation;
  const bool has_opening = result.opening.has_start();
  const std::string count = std::to_string(refutation.cells.size());
  const std::string cells = cells_text(refutation.cells, dialect);
  const std::size_t cells_in_play = has_opening
                                        ? replay(board, result.opening).cells_left.size() + 1
                                        : board.empty_cells().size();
  switch (refutation.cause) {
    case Cause::no_empty_cell:
      return "There is no empty cell to put the ball on.";
    case Cause::separate_regions:
      return "The empty cells form " + count + " separate regions, which begin at " + cells + ".";
    case Cause::dead_ends:
      return "A route has two ends, but there are " + count + " dead ends: " + cells + ".";
    case Cause::colour_count:
      return "Each step changes the chessboard colour, but the colour count is " + count + " to " +
             std::to_string(cells_in_play - refutation.cells.size()) +
             ". The commoner colour has " + cells + ".";
    case Cause::exhausted:
      return std::string("The search was exhausted: from ") +
             (has_opening ? "here" : "every start") + ", each way of rolling leaves a cell over.";
    case Cause::none:
      break;
  }
  return "";
}

}  // namespace

std::string explanation(const Board& board, const Result& result, Dialect dialect) {
  return loss_text(result) + cause_text(board, result, dialect);
}

}  // namespace game
