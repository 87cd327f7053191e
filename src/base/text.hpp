#pragma once

#include <string>

namespace game {

// Where a character is in a file, counted from 1.
struct Place {
  long long line = 1;
  long long column = 1;
};

// Names a place as compilers do, such as "game.in:4:5".
inline std::string locate(const std::string& file, Place place) {
  return file + ":" + std::to_string(place.line) + ":" + std::to_string(place.column);
}

// Gives a noun the plural that its count needs, as in "1 cell" and "2 cells".
inline std::string count_of(long long count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

inline bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }

// Only the letters of ASCII are changed.
inline std::string in_lower_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

// Puts text from a file in quotes for a message. Long text is shortened, and all but printable
// ASCII is escaped, so the result is safe to show.
std::string quote(const std::u16string& text);
std::string quote(const std::string& bytes);

}  // namespace game
