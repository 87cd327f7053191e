#pragma once

#include <stdexcept>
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

// Input with no single sensible reading. The message is "file:line:column: cause".
class InputError : public std::runtime_error {
 public:
  InputError(const std::string& file, Place place, const std::string& cause)
      : std::runtime_error(locate(file, place) + ": " + cause) {}
};

}  // namespace game
