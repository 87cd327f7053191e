#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "puzzle/board.hpp"

namespace game::testing {

enum class Encoding { utf8, utf8_marked, utf16_little, utf16_big, utf16_little_unmarked, gbk };

std::string encoded(const std::u16string& text, Encoding encoding);

// Gives the bytes of a file that holds these boards, in a random form that the reader must take.
std::string saved_at_random(const std::vector<Board>& boards, Random& random);

}  // namespace game::testing
