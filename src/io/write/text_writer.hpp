#pragma once

#include <string>

#include "io/read/board_reader.hpp"
#include "puzzle/replay.hpp"
#include "puzzle/result.hpp"

namespace game {

// The board in the exact format of the task's statement.
std::string board_text(const Board& board);

// The letters of the moves, such as "URDL".
std::string moves_text(const Route& route);
// The route as "ROW COLUMN MOVES" counted from 1, or "x=COLUMN&y=ROW&path=MOVES" counted from 0.
std::string route_text(const Route& route, Dialect dialect);

// The fewest rolls, or -1. An answer that is not proved is a sentence, never a bare number.
std::string answer_text(const Result& result);

// Lists cells as "(2,3) (4,1)", by row and column, or for Mortal Coil as "(x=2,y=1)", counted from
// 0. A long list is cut short.
std::string cells_text(const std::vector<Position>& cells, Dialect dialect = Dialect::contest);
// Says what is wrong with a route that does not win.
std::string fault_text(const Route& route, const Replay& played, Dialect dialect);
// Says on one line why no route wins. `dialect` is that of the rolls which --from gave.
std::string explanation(const Board& board, const Result& result,
                        Dialect dialect = Dialect::contest);

}  // namespace game
