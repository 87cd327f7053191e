#pragma once

#include <stdexcept>

#include "base/text.hpp"

namespace game {

// Thrown for input that is malformed or ambiguous. The message is "file:line:column: cause".
class InputError : public std::runtime_error {
 public:
  InputError(const std::string& file, Place place, const std::string& cause)
      : std::runtime_error(locate(file, place) + ": " + cause) {}
};

}  // namespace game
