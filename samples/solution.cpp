// The task's own method: backtracking from every empty cell. Read it first, or submit it as it is.
//
// It is exact, but its time can grow exponentially with the obstacles. pruned.cpp is the next step.

#include <array>
#include <fstream>
#include <iostream>

namespace {

constexpr int most_side = 30;
constexpr int no_route = most_side * most_side;  // More rolls than any route has.

// Up, right, down and left.
constexpr std::array<int, 4> row_step{{-1, 0, 1, 0}};
constexpr std::array<int, 4> column_step{{0, 1, 0, -1}};

// True where the ball may still go. Rows and columns count from 1, so the board lies inside a
// border of false, and the edge stops a roll just as an obstacle or the trail does.
std::array<std::array<bool, most_side + 2>, most_side + 2> is_empty;
int cells_left = 0;
int best = no_route;

void cover(int row, int column) {
  is_empty[row][column] = false;
  --cells_left;
}

void uncover(int row, int column) {
  is_empty[row][column] = true;
  ++cells_left;
}

// Tries every way on for a ball that has come to rest here, and leaves the board as it found it.
// NOLINTNEXTLINE(misc-no-recursion): a route has under 900 rolls.
void search(int row, int column, int rolls) {
  // More rolls only add to the count, so this branch cannot beat the best route.
  if (rolls >= best) return;
  if (cells_left == 0) {
    best = rolls;
    return;
  }
  for (int direction = 0; direction < 4; ++direction) {
    const int down = row_step[direction];
    const int across = column_step[direction];

    // Roll until something is in the way.
    int length = 0;
    while (is_empty[row + down][column + across]) {
      row += down;
      column += across;
      cover(row, column);
      ++length;
    }
    if (length > 0) search(row, column, rolls + 1);

    // Undo the roll in place, which is much cheaper than copying the board.
    for (; length > 0; --length) {
      uncover(row, column);
      row -= down;
      column -= across;
    }
  }
}

}  // namespace

int main() {
  std::ifstream file("game.in");  // If there is no such file, the standard streams are used.
  std::istream& in = file.is_open() ? file : std::cin;
  int height = 0;
  int width = 0;
  in >> height >> width;
  bool is_board = height >= 1 && height <= most_side && width >= 1 && width <= most_side;
  for (int row = 1; is_board && row <= height; ++row) {
    for (int column = 1; is_board && column <= width; ++column) {
      char symbol = 0;
      in >> symbol;
      is_board = symbol == '.' || symbol == '*';
      if (symbol == '.') uncover(row, column);
    }
  }
  if (!is_board) {
    std::cerr << "a board is a height and a width up to 30, then the rows of . and *\n";
    return 2;
  }

  for (int row = 1; row <= height; ++row) {
    for (int column = 1; column <= width; ++column) {
      if (!is_empty[row][column]) continue;
      cover(row, column);  // Putting the ball down is not a roll.
      search(row, column, 0);
      uncover(row, column);
    }
  }
  std::ofstream game_out;
  if (file.is_open()) game_out.open("game.out");
  (file.is_open() ? game_out : std::cout) << (best == no_route ? -1 : best) << '\n';
}
