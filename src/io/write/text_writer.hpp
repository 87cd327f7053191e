#pragma once

#include <string>

#include "io/read/board_reader.hpp"
#include "puzzle/replay.hpp"
#include "puzzle/result.hpp"

namespace game {

// In the statement's exact format.
std::string board_text(const Board& board);

// "URDL"
std::string moves_text(const Route& route);
// "ROW COLUMN MOVES" counted from 1, or "x=COLUMN&y=ROW&path=MOVES" counted from 0.
std::string route_text(const Route& route, Dialect dialect);

// The least number of rolls, or -1. What is not proved is never a bare number.
std::string answer_text(const Result& result);

// "(2,3) (4,1)" as row and column, or "(x=2,y=1)" counted from 0. A long list is cut short.
std::string cells_text(const std::vector<Position>& cells, Dialect dialect = Dialect::contest);
// What is wrong with a route that does not win.
std::string fault_text(const Route& route, const Replay& played, Dialect dialect);
// Why no route wins, on one line. Cells are given as in the dialect of an opening.
std::string explanation(const Board& board, const Result& result,
                        Dialect dialect = Dialect::contest);

}  // namespace game
