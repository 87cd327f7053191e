#include "setter/tests/shrink.hpp"

#include <algorithm>
#include <vector>

#include "setter/boards/ground.hpp"

namespace game {
namespace {

// Some rows or columns in a row, from the first on.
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

// The boldest come first. Two lines at once keep the chessboard colours as they were.
std::vector<Board> simpler_boards(const Board& board) {
  std::vector<Board> boards;
  for (const int count : {16, 8, 4, 2, 1}) {
    const int step = std::max(1, count / 2);
    for (int first = 1; count < board.height() && first + count <= board.height() + 1;
         first += step)
      boards.push_back(without(board, {first, count}, {}));
    for (int first = 1; count < board.width() && first + count <= board.width() + 1; first += step)
      boards.push_back(without(board, {}, {first, count}));
  }
  if (board.height() > 1 && board.width() > 1) {
    for (const int row : {1, board.height()}) {
      for (const int column : {1, board.width()})
        boards.push_back(without(board, {row, 1}, {column, 1}));
    }
  }
  for (const Cell cell : empty_board(board.height(), board.width()).empty_cells()) {
    if (board.is_empty(cell)) continue;
    boards.push_back(board);
    boards.back().set_empty(cell, true);
  }
  return boards;
}

// Large stretches first, as delta debugging does.
void leave_out_boards(std::vector<Board>& boards, const FailTogether& fail) {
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

Board shrink(Board board, const std::function<bool(const Board&)>& fails) {
  while (true) {
    const std::vector<Board> simpler = simpler_boards(board);
    const auto failing = std::find_if(simpler.begin(), simpler.end(), [&](const Board& each) {
      return !each.empty_cells().empty() && fails(each);
    });
    if (failing == simpler.end()) return board;
    board = *failing;
  }
}

std::vector<Board> shrink_together(std::vector<Board> boards, const FailTogether& fail) {
  // A change to one board may let another shrink further, or go.
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    leave_out_boards(boards, fail);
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
