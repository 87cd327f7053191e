#pragma once

#include <string>

namespace game {

// A board with no size ends where its rows do, so a row that is mistaken for a caption would make
// it smaller. These tell whether a caption beside it, in plain form, could be one.

// A row in the wrong symbols, such as "..o." or "oo-o".
bool could_be_a_row(const std::string& caption, int width);
// A row that shares its line with text, such as "board: ....".
bool could_hold_a_row(const std::string& caption, int width);

}  // namespace game
