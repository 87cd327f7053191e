#pragma once

#include "base/text.hpp"

namespace game {

// The ASCII character that an input method or a word processor made this one from. Separators all
// become a space, and an ellipsis one dot. Any other character outside ASCII becomes '?'.
char plain_form(char16_t character);

// How many cells a dot or an obstacle stands for: an ellipsis is three.
int cells_in(char16_t character);

// Any character outside ASCII that has no plain form counts as a letter.
inline bool is_letter(char plain) {
  return (plain >= 'A' && plain <= 'Z') || (plain >= 'a' && plain <= 'z') || plain == '?';
}
inline bool is_obstacle(char plain) {
  return plain == '*' || plain == '#' || plain == 'X' || plain == 'x';
}
inline bool is_cell(char plain) { return plain == '.' || is_obstacle(plain); }

}  // namespace game
