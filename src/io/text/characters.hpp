#pragma once

#include "base/text.hpp"

namespace game {

// Returns the ASCII character that was meant, where an input method or a word processor has made
// another of it. Every separator becomes a space, and an ellipsis becomes one dot. Any other
// character outside ASCII becomes '?'.
char plain_form(char16_t character);

// The number of cells that a character stands for. Word processors turn ... into one ellipsis.
int cells_in(char16_t character);

// '?' counts as a letter, because it is the plain form of Chinese and other letters outside ASCII.
inline bool is_letter(char plain) {
  return (plain >= 'A' && plain <= 'Z') || (plain >= 'a' && plain <= 'z') || plain == '?';
}
inline bool is_obstacle(char plain) {
  return plain == '*' || plain == '#' || plain == 'X' || plain == 'x';
}
inline bool is_cell(char plain) { return plain == '.' || is_obstacle(plain); }

}  // namespace game
