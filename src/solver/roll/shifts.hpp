#pragma once

#include "puzzle/board.hpp"

namespace game {

// In open ground, most starts fail in just the same way as the start two cells before them. This
// class watches the search from one start, and works out which later starts need no search.
//
// Call a run of three or more columns a lane if they are all alike on the board, and the ball never
// stopped in one of them while it searched from some start. Rolls only cross a lane, so its columns
// stay alike. No pruning looks across three columns. So a lane can gain or lose two columns, as
// long as it keeps three, with no change to any roll, split, dead end or colour.
//
// Suppose that there is a lane on each side of the start, and that all the columns from one to the
// other are alike. Take two columns from the right lane and put them in the left. That is the same
// board and the same search, with the start two cells to the right. The same goes for rows. Below,
// each line is a whole search: S is the start's column, and + marks the other columns with a stop.
//
//     + . . . . . S + . . . . . . +      this search failed,
//     + . . . . . . . S + . . . . +      so this one would fail too
//
// The argument needs a search that used no zones and nothing from the presolve, because those
// belong to particular cells. The roll search sees to that.
class Shifts {
 public:
  explicit Shifts(const Board& board);

  // Forgets the last search, and begins to watch the one from this start.
  void begin(Cell start) {
    ++search_;
    start_ = board_.position_of(start);
    note_stop(start);
  }
  void note_stop(Cell cell) {
    const Position place = board_.position_of(cell);
    rows_[place.row].stopped_in = columns_[place.column].stopped_in = search_;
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
    int stopped_in;
  };
  using Lines = Table<int, Line>;

  int farthest(const Lines& lines, int start) const;
  int width_of_lane(const Lines& lines, int start, int way) const;

  const Board& board_;
  Lines rows_;
  Lines columns_;
  Position start_{};
  int search_ = 0;
};

}  // namespace game
