#pragma once

#include "puzzle/board.hpp"

namespace game {

// In open ground, most starts fail in just the same way as the start two cells before them. This
// class watches the search from one start, and works out which later starts need no search.
//
// Call a run of columns a gap if they are all alike on the board, and the ball never came to rest
// in one of them while it searched from some start. Rolls only cross a gap, so its columns stay
// alike. Making a gap wider or narrower by two columns then changes no roll, no split, no dead end
// and no colour. If there is a gap on each side of the start, and all the columns from one to the
// other are alike, take two from the right gap and put them in the left. That is the same board,
// and the same search, with the start two cells to the right. Rows go likewise.
//
//     + . . . . . + + . . . . . . +      + marks where the ball came to rest
//     + . . . . . . . + + . . . . +      so this start fails too
class Shifts {
 public:
  explicit Shifts(const Board& board);

  // Forgets the last search, and begins to watch the one from this start.
  void begin(Cell start) {
    ++search_;
    start_ = board_.position_of(start);
    note_rest(start);
  }
  void note_rest(Cell cell) {
    const Position place = board_.position_of(cell);
    rows_[place.row].rested_in = columns_[place.column].rested_in = search_;
  }
  // The search would go the same way from any start up to this one that is an even number of rows
  // below its own and an even number of columns to the right.
  Position farthest_alike() const {
    return {farthest(rows_, start_.row), farthest(columns_, start_.column)};
  }

 private:
  // A line is a row or a column.
  struct Line {
    // Lines are in one band if they, and all between, are alike.
    int band;
    // This is the number of the last search in which the ball came to rest in the line.
    int rested_in;
  };
  using Lines = Table<int, Line>;

  int farthest(const Lines& lines, int start) const;
  int width_of_gap(const Lines& lines, int start, int way) const;

  const Board& board_;
  Lines rows_;
  Lines columns_;
  Position start_{};
  int search_ = 0;
};

}  // namespace game
