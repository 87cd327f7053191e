// The search of solution.cpp, with the three classic prunings: colours, dead ends and splits. Each
// sees early that a position cannot be won, so the answers are the same, and come far sooner.
//
// It still fails on large lattices of pillars, where a wrong roll shows only much later. LESSON.md
// explains the different search that game.exe uses for those.

#include <array>
#include <fstream>
#include <iostream>

namespace {

constexpr int most_side = 30;
constexpr int no_route = most_side * most_side;  // More rolls than any route has.

// A cell is one number here: row * stride + column. Rows and columns count from 1, so the board
// lies inside a border that is never empty.
constexpr int stride = most_side + 2;
constexpr int grid_size = stride * stride;
constexpr std::array<int, 4> steps{{-stride, 1, stride, -1}};  // Up, right, down and left.

std::array<bool, grid_size> is_empty;
int cells_left = 0;
int best = no_route;

void cover(int cell) {
  is_empty[cell] = false;
  --cells_left;
}

void uncover(int cell) {
  is_empty[cell] = true;
  ++cells_left;
}

// A cell's colour on a chessboard, which is 0 or 1.
int colour_of(int cell) { return (cell / stride + cell % stride) % 2; }

// COLOURS. Each step changes the colour, so the cells of a route alternate. Its first cell's colour
// has as many cells as the other, or one more. That rules out many boards, and on many others half
// of the starts.
bool may_start_at(int start) {
  int surplus = 0;
  for (int cell = 0; cell < grid_size; ++cell) {
    if (is_empty[cell]) surplus += colour_of(cell) == colour_of(start) ? 1 : -1;
  }
  return surplus == 0 || surplus == 1;
}

// DEAD ENDS. A cell with one way in can never be left, so the route must end there. The ball's own
// cell counts as a way in, as it may roll there next.
//
//     * * *
//     * . .     the cell in the middle is a dead end
//     * * *
bool is_dead_end(int cell, int ball) {
  int ways_in = 0;
  for (const int step : steps) ways_in += is_empty[cell + step] || cell + step == ball ? 1 : 0;
  return ways_in <= 1;
}

// SPLITS. The ball cannot cross its trail, so it can enter only one group of the cells that are
// left. A flood fill from beside the ball must reach them all. It meets the dead ends on its way.
bool may_still_win(int ball) {
  std::array<bool, grid_size> is_reached{};
  std::array<int, grid_size> queue;
  int reached = 0;
  const auto reach = [&](int cell) {
    if (!is_empty[cell] || is_reached[cell]) return;
    is_reached[cell] = true;
    queue[reached++] = cell;
  };
  for (const int step : steps) {
    if (reached == 0) reach(ball + step);
  }

  // The colours alternate, so the number of cells that are left gives the colour of the last one.
  const int end_colour = (colour_of(ball) + cells_left) % 2;
  int dead_ends = 0;
  for (int next = 0; next < reached; ++next) {
    const int cell = queue[next];
    // A route has only one end.
    if (is_dead_end(cell, ball) && (++dead_ends > 1 || colour_of(cell) != end_colour)) return false;
    for (const int step : steps) reach(cell + step);
  }
  return reached == cells_left;
}

// Tries every way on for a ball that has come to rest here, and leaves the board as it found it.
// NOLINTNEXTLINE(misc-no-recursion): a route has under 900 rolls.
void search(int ball, int rolls) {
  // More rolls only add to the count, so this branch cannot beat the best route.
  if (rolls >= best) return;
  if (cells_left == 0) {
    best = rolls;
    return;
  }
  // The flood fill is slow, so it runs only where the ball has a choice. A forced roll does not
  // multiply the work.
  int choices = 0;
  for (const int step : steps) choices += is_empty[ball + step] ? 1 : 0;
  if (choices > 1 && !may_still_win(ball)) return;

  for (const int step : steps) {
    // Roll until something is in the way, and afterwards undo the roll in place.
    int stop = ball;
    while (is_empty[stop + step]) cover(stop += step);
    if (stop != ball) search(stop, rolls + 1);
    for (; stop != ball; stop -= step) uncover(stop);
  }
}

bool read_board(std::istream& in) {
  int height = 0;
  int width = 0;
  in >> height >> width;
  if (height < 1 || height > most_side || width < 1 || width > most_side) return false;
  for (int row = 1; row <= height; ++row) {
    for (int column = 1; column <= width; ++column) {
      char symbol = 0;
      in >> symbol;
      if (symbol != '.' && symbol != '*') return false;
      if (symbol == '.') uncover(row * stride + column);
    }
  }
  return true;
}

}  // namespace

// The program uses game.in and game.out, or the standard streams if there is no game.in.
int main() {
  std::ifstream file("game.in");
  if (!read_board(file.is_open() ? file : std::cin)) {
    std::cerr << "a board is a height and a width up to 30, then the rows of . and *\n";
    return 2;
  }

  for (int start = 0; start < grid_size; ++start) {
    if (!is_empty[start] || !may_start_at(start)) continue;
    cover(start);  // Putting the ball down is not a roll.
    search(start, 0);
    uncover(start);
  }
  std::ofstream game_out;
  if (file.is_open()) game_out.open("game.out");
  (file.is_open() ? game_out : std::cout) << (best == no_route ? -1 : best) << '\n';
  return 0;
}
