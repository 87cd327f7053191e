#include "setter/tests/shrink.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "setter/boards/ground.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

using Fails = std::function<bool(const Board&)>;

// `count` neighbouring rows or columns to remove, beginning with number `first`.
struct Cut {
  int first = 1;
  int count = 0;

  int before_cutting(int index) const { return index < first ? index : index + count; }
};

Board without(const Board& board, Cut rows, Cut columns) {
  return board_empty_where(
      board.height() - rows.count, board.width() - columns.count, [&](int row, int column) {
        return board.is_empty(
            board.cell_at({rows.before_cutting(row), columns.before_cutting(column)}));
      });
}

// How single cells are changed. Doing both at once could go round in circles.
enum class CellChange { fill_a_dead_end, remove_an_obstacle };

// The boards that one change makes of this one, with the largest changes first.
std::vector<Board> simpler_boards(const Board& board, CellChange change) {
  const int height = board.height();
  const int width = board.width();
  std::vector<Board> boards;
  // A single row or column keeps a fault that depends only on the other side's length.
  for (int row = 1; height > 2 && row <= height; ++row)
    boards.push_back(without(without(board, {row + 1, height - row}, {}), {1, row - 1}, {}));
  for (int column = 1; width > 2 && column <= width; ++column) {
    boards.push_back(
        without(without(board, {}, {column + 1, width - column}), {}, {1, column - 1}));
  }
  // Removing an even number of lines keeps the chessboard colours of the remaining cells.
  for (const int count : {16, 8, 4, 2, 1}) {
    const int step = std::max(1, count / 2);
    for (int first = 1; count < height && first + count <= height + 1; first += step)
      boards.push_back(without(board, {first, count}, {}));
    for (int first = 1; count < width && first + count <= width + 1; first += step)
      boards.push_back(without(board, {}, {first, count}));
  }
  for (const int row : {1, height}) {
    for (const int column : {1, width}) {
      if (height > 1 && width > 1) boards.push_back(without(board, {row, 1}, {column, 1}));
    }
  }
  for (const Cell cell : empty_board(height, width).empty_cells()) {
    const bool is_dead_end = board.is_empty(cell) && board.count_empty_neighbours(cell) == 1;
    if (change == CellChange::fill_a_dead_end ? !is_dead_end : board.is_empty(cell)) continue;
    boards.push_back(board);
    boards.back().set_empty(cell, !board.is_empty(cell));
  }
  return boards;
}

// Makes one change at a time, until no single change leaves a board that fails. After a change, it
// goes on from the same place in the list, since the changes before that place have just passed.
Board simplify(Board board, CellChange change, const Fails& fails) {
  std::vector<Board> simpler = simpler_boards(board, change);
  for (std::size_t next = 0, passed = 0; passed < simpler.size();) {
    const Board& candidate = simpler[next % simpler.size()];
    if (candidate.count_empty_cells() > 0 && fails(candidate)) {
      board = candidate;
      next %= simpler.size();
      simpler = simpler_boards(board, change);
      passed = 0;
    } else {
      ++next;
      ++passed;
    }
  }
  return board;
}

// Tries every way to put `obstacles` more obstacles on the cells from number `first` on.
// NOLINTNEXTLINE(misc-no-recursion): it goes one level deep for each obstacle.
bool fails_with_obstacles(Board& board, int obstacles, int first, const Fails& fails) {
  if (obstacles == 0) return fails(board);
  for (int index = first; index < board.height() * board.width(); ++index) {
    const Cell cell = board.cell_at({index / board.width() + 1, index % board.width() + 1});
    board.set_empty(cell, false);
    if (fails_with_obstacles(board, obstacles - 1, index + 1, fails)) return true;
    board.set_empty(cell, true);
  }
  return false;
}

// Single changes can get stuck on a board when a quite different, smaller one fails too. So this
// tries the tiny boards with few obstacles, smallest first. To save runs, it tries only winnable
// boards if the failing board is winnable, and only unwinnable ones if it is not.
std::optional<Board> find_tiny_failure(const Board& failing, const Fails& fails) {
  constexpr int most_cells = 16;
  constexpr int most_obstacles = 3;
  const bool is_winnable = solve(failing).has_route;
  const Fails fails_alike = [&](const Board& board) {
    return solve(board).has_route == is_winnable && fails(board);
  };
  for (int cells = 1; cells <= most_cells && cells < failing.height() * failing.width(); ++cells) {
    for (int obstacles = 0; obstacles <= most_obstacles && obstacles < cells; ++obstacles) {
      for (int height = 1; height <= cells; ++height) {
        const int width = cells / height;
        if (height * width != cells || std::max(height, width) > 5) continue;
        Board board = empty_board(height, width);
        if (fails_with_obstacles(board, obstacles, 0, fails_alike)) return board;
      }
    }
  }
  return std::nullopt;
}

// Drops long stretches of boards first and then shorter ones, as delta debugging does.
void drop_boards(std::vector<Board>& boards, const FailTogether& fail) {
  for (int count = size_of(boards) / 2; count > 0; count /= 2) {
    for (int first = 0; first + count <= size_of(boards) && count < size_of(boards);) {
      std::vector<Board> fewer = boards;
      fewer.erase(fewer.begin() + first, fewer.begin() + first + count);
      if (fail(fewer, nullptr)) {
        boards = std::move(fewer);
      } else {
        first += count;
      }
    }
  }
}

}  // namespace

Board shrink(Board board, const Fails& fails) {
  // Filling dead ends shortens a corridor, which frees rows and columns to be cut.
  board = simplify(board, CellChange::fill_a_dead_end, fails);
  board = simplify(board, CellChange::remove_an_obstacle, fails);
  const bool is_a_strip = board.height() == 1 || board.width() == 1;
  return is_a_strip ? board : find_tiny_failure(board, fails).value_or(board);
}

std::vector<Board> shrink_together(std::vector<Board> boards, const FailTogether& fail) {
  // A change to one board may let another shrink further, or make it unnecessary.
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    drop_boards(boards, fail);
    for (Board& board : boards) {
      board = shrink(board, [&](const Board& simpler) {
        board = simpler;
        const bool fails = fail(boards, &board);
        has_changed = has_changed || (fails && boards.size() > 1);
        return fails;
      });
    }
  }
  return boards;
}

}  // namespace game
