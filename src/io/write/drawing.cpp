#include "io/write/drawing.hpp"

#include <array>
#include <string_view>

#include "io/write/pictures.hpp"
#include "puzzle/replay.hpp"

namespace game {
namespace {

struct Square {
  // A bit for each direction in which the route leaves or enters.
  unsigned links = 0;
  char mark = 0;
};

unsigned bit_of(Direction direction) { return 1U << index_of(direction); }

Table<Cell, Square> lay_out(const Board& board, const Result& result) {
  Table<Cell, Square> squares(board.grid_size());
  for (const Position cell : result.refutation.cells) squares[board.cell_at(cell)].mark = '!';
  const Route& route = route_to_show(result);
  if (!route.has_start()) return squares;

  const std::vector<Position> stops = replay(board, route).stops;
  Cell ball = board.cell_at(stops.front());
  for (std::size_t roll = 1; roll < stops.size(); ++roll) {
    const Direction move = route.moves[roll - 1];
    while (ball != board.cell_at(stops[roll])) {
      squares[ball].links |= bit_of(move);
      ball = board.neighbour(ball, move);
      squares[ball].links |= bit_of(opposite(move));
    }
  }
  squares[ball].mark = last_mark(result);
  squares[board.cell_at(stops.front())].mark = 'S';
  return squares;
}

std::string_view glyph_of(unsigned links, bool ascii) {
  // Both tables are indexed by `links`, in which up is 1, right 2, down 4 and left 8. In ASCII, a
  // corner is ' if the route joins it from above, and a comma if from below.
  constexpr std::array<std::string_view, 13> boxes{"·", "", "",  "└", "", "│", "┌",
                                                   "",  "", "┘", "─", "", "┐"};
  constexpr std::string_view letters = ".  ' |,  '- ,";
  return ascii ? letters.substr(links, 1) : boxes[links];
}

// Collects coloured text, with an escape sequence only where the colour changes.
class Pen {
 public:
  enum Colour { plain = 0, red = 91, green = 92, cyan = 36, grey = 90 };

  explicit Pen(bool has_colour) : has_colour_(has_colour) {}

  void write(Colour colour, std::string_view glyph) {
    if (has_colour_ && colour != colour_) text_ += "\x1B[" + std::to_string(colour) + "m";
    colour_ = colour;
    text_ += glyph;
  }
  const std::string& text() const { return text_; }

 private:
  bool has_colour_;
  Colour colour_ = plain;
  std::string text_;
};

void draw_square(Pen& pen, const Square& square, bool ascii, bool is_last) {
  if (square.mark != 0) {
    pen.write(square.mark == 'S' || square.mark == 's' ? Pen::green : Pen::red, {&square.mark, 1});
  } else {
    pen.write(square.links == 0 ? Pen::plain : Pen::cyan, glyph_of(square.links, ascii));
  }
  if ((square.links & bit_of(Direction::right)) != 0) {
    pen.write(Pen::cyan, ascii ? "-" : "─");
  } else if (!is_last) {
    pen.write(Pen::plain, " ");
  }
}

constexpr std::size_t label_width = 5;

std::string row_label(int row) {
  const std::string label = std::to_string(row) + " ";
  return std::string(label_width - label.size(), ' ') + label;
}

// The line of column numbers. The first digit of each number stands over its column.
std::string column_labels(const Board& board) {
  std::string line;
  for (int column = 1; column <= board.width(); column += column == 1 ? 4 : 5) {
    line.resize(label_width + 2 * static_cast<std::size_t>(column - 1), ' ');
    line += std::to_string(column);
  }
  return line + "\n";
}

}  // namespace

int drawing_width(const Board& board) {
  return 2 * board.width() - 1 + (is_large(board) ? int{label_width} : 0);
}

std::string drawing(const Board& board, const Result& result, DrawingStyle style,
                    const std::vector<Position>& starts) {
  Table<Cell, Square> squares = lay_out(board, result);
  for (const Position start : starts) {
    char& mark = squares[board.cell_at(start)].mark;
    if (mark != 'S') mark = mark == 'E' ? 'e' : 's';
  }
  Pen pen(style.colour);
  if (is_large(board)) pen.write(Pen::plain, column_labels(board));
  for (int row = 1; row <= board.height(); ++row) {
    if (is_large(board)) pen.write(Pen::plain, row_label(row));
    for (int column = 1; column <= board.width(); ++column) {
      const Cell cell = board.cell_at({row, column});
      const bool is_last = column == board.width();
      if (board.is_empty(cell)) {
        draw_square(pen, squares[cell], style.ascii, is_last);
      } else {
        pen.write(Pen::grey, style.ascii ? "#" : "■");
        if (!is_last) pen.write(Pen::grey, " ");
      }
    }
    pen.write(Pen::plain, "\n");
  }
  return pen.text();
}

}  // namespace game
