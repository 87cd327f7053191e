#include "io/write/svg_overview.hpp"

#include "io/write/pictures.hpp"
#include "puzzle/replay.hpp"

namespace game {
namespace {

using svg::element;
using svg::Point;

constexpr long long longest_side = 1400;
// The space round the board, for the labels and the marks.
constexpr long long border = 44;

// The paths of the obstacles and the route use one cell as their unit, and each cell's centre is at
// its column and row. They use relative moves, which are shorter to write, and they are cut into
// pieces, because viewers limit the length of one path.
std::string obstacle_paths(const Board& board) {
  std::string paths;
  for (int row = 1; row <= board.height(); ++row) {
    std::string runs;
    int drawn = 0;
    for (int column = 1; column <= board.width(); ++column) {
      const int first = column;
      while (column <= board.width() && !board.is_empty(board.cell_at({row, column}))) ++column;
      if (column == first) continue;
      runs += "m" + std::to_string(first - 1 - drawn) + " 0h" + std::to_string(column - first);
      drawn = column - 1;
    }
    if (!runs.empty()) paths += element("path", {{"d", "M.5 " + std::to_string(row) + runs}});
  }
  return element("g", {{"stroke", "#3b4252"}}, "\n" + paths);
}

std::string route_paths(const std::vector<Position>& stops) {
  constexpr std::size_t rolls_in_a_piece = 5000;
  std::string paths;
  for (std::size_t first = 0; first + 1 < stops.size(); first += rolls_in_a_piece) {
    std::string path = "M" + Point{stops[first].column, stops[first].row}.text();
    for (std::size_t roll = first; roll + 1 < stops.size() && roll < first + rolls_in_a_piece;
         ++roll) {
      const int across = stops[roll + 1].column - stops[roll].column;
      path += across != 0 ? "h" + std::to_string(across)
                          : "v" + std::to_string(stops[roll + 1].row - stops[roll].row);
    }
    paths += element("path", {{"d", path}});
  }
  return element("g", {{"stroke", "#3b82f6"}, {"stroke-width", ".3"}, {"stroke-linecap", "square"}},
                 "\n" + paths);
}

// Converts from cells to the units of the picture.
class Scale {
 public:
  explicit Scale(const Board& board) : cells_(std::max(board.height(), board.width())) {}

  long long length(int cells) const { return cells * longest_side / cells_; }
  long long centre(int cell) const { return border + (2 * cell - 1) * longest_side / cells_ / 2; }
  // The number of cells between two labels: a round number that gives at most 25 labels.
  int label_step() const {
    int step = 5;
    while (25 * step < cells_) step = step == 20 ? 50 : 2 * step;
    return step;
  }

 private:
  int cells_;
};

std::string labels(const Board& board, const Scale& scale) {
  std::string texts;
  std::string ticks;
  const int step = scale.label_step();
  for (int number = 1; number <= std::max(board.height(), board.width());
       number = (number / step + 1) * step) {
    const long long at = scale.centre(number);
    if (number <= board.width()) {
      texts += element("text", {{"x", at}, {"y", border - 10}}, std::to_string(number));
      ticks += "M" + Point{at, border}.text() + "v-6";
    }
    if (number <= board.height()) {
      texts += element("text", {{"x", border - 9}, {"y", at + 4}, {"text-anchor", "end"}},
                       std::to_string(number));
      ticks += "M" + Point{border, at}.text() + "h-6";
    }
  }
  return element("g", {{"font-size", 13}}, "\n" + texts) +
         element("path", {{"d", ticks}, {"stroke", "#000"}});
}

// Marks a cell with a ring, which leaves the cell in view, and puts the letter beside the ring.
std::string mark(const Scale& scale, Position cell, const char* colour, char letter) {
  const Point at{scale.centre(cell.column), scale.centre(cell.row)};
  const int aside = letter == 'S' ? -22 : 22;
  return svg::ring(at, 18, "#fff", 9) + svg::ring(at, 18, colour, 5) +
         svg::badge({at.x + aside, at.y + 22}, 14, colour, "#fff", std::string(1, letter));
}

// Adds the frame and the labels. `cells` is drawn in units of a cell, `marks` in the picture's
// units.
svg::Figure framed(const Board& board, const std::string& cells, const std::string& marks) {
  const Scale scale(board);
  const Point size{std::max(1LL, scale.length(board.width())),
                   std::max(1LL, scale.length(board.height()))};
  const std::string frame = element("rect", {{"x", border},
                                             {"y", border},
                                             {"width", size.x},
                                             {"height", size.y},
                                             {"fill", "none"},
                                             {"stroke", "#3b4252"}});
  const std::string scaled =
      element("svg",
              {{"x", border},
               {"y", border},
               {"width", size.x},
               {"height", size.y},
               {"viewBox", ".5 .5 " + Point{board.width(), board.height()}.text()},
               {"preserveAspectRatio", "none"},
               {"fill", "none"}},
              cells);
  return {scaled + frame + labels(board, scale) + marks,
          {size.x + 2 * border, size.y + 2 * border}};
}

}  // namespace

svg::Figure svg_overview(const Board& board, const Result& result,
                         const std::vector<Position>& starts) {
  const Scale scale(board);
  std::string cells = "\n" + obstacle_paths(board);
  std::string marks;
  for (const Position start : starts)
    marks += svg::ring({scale.centre(start.column), scale.centre(start.row)}, 12, "#15803d", 3);
  const Route& route = route_to_show(result);
  if (route.has_start()) {
    const std::vector<Position> stops = replay(board, route).stops;
    cells += route_paths(stops);
    marks += mark(scale, stops.back(), "#b91c1c", last_mark(result)) +
             mark(scale, stops.front(), "#15803d", 'S');
  }
  // Only the cells that --explain lists are marked.
  constexpr std::size_t most_marked = 12;
  for (std::size_t i = 0; i < std::min(most_marked, result.refutation.cells.size()); ++i) {
    marks += mark(scale, result.refutation.cells[i], "#b91c1c", '!');
  }
  return framed(board, cells, marks);
}

svg::Figure svg_unsolved_overview(const Board& board) {
  std::string lines;
  for (int row = 1; row < board.height(); ++row)
    lines += "M.5 " + std::to_string(row) + ".5h" + std::to_string(board.width());
  for (int column = 1; column < board.width(); ++column)
    lines += "M" + std::to_string(column) + ".5 .5v" + std::to_string(board.height());
  const std::string grid =
      element("path", {{"d", lines}, {"stroke", svg::printable_grey}, {"stroke-width", ".04"}});
  return framed(board, "\n" + grid + obstacle_paths(board), "");
}

}  // namespace game
