#pragma once

#include <string>

namespace game {

// A board with no size ends where its rows end, so a row that is mistaken for a caption would
// silently make the board smaller. These functions take the plain_form() of a caption next to such
// a board, and say whether it could be a row of that width.

// Detects a row in the wrong symbols, such as "..o." or "oo-o".
bool could_be_a_row(const std::string& caption, int width);
// Detects a row that shares its line with text, such as "board: ....".
bool could_hold_a_row(const std::string& caption, int width);

}  // namespace game
