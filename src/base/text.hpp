#pragma once

#include <string>

namespace game {

// Where a character is in a file, counted from 1.
struct Place {
  long long line = 1;
  long long column = 1;
};

// "game.in:4:5"
inline std::string locate(const std::string& file, Place place) {
  return file + ":" + std::to_string(place.line) + ":" + std::to_string(place.column);
}

// "1 cell", "2 cells"
inline std::string count_of(long long count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

inline bool is_digit(char plain) { return plain >= '0' && plain <= '9'; }

// In quotes, shortened, and with all but printable ASCII escaped, so that it is safe to show.
std::string quote(const std::u16string& text);
std::string quote(const std::string& bytes);

}  // namespace game
