#pragma once

#include <string>

#include "io/write/json.hpp"
#include "puzzle/result.hpp"

namespace game {

// One object, on one line with no line end. REFERENCE.md lists its fields.
std::string result_json(const Board& board, const Result& result, const json::Fields& more = {});

}  // namespace game
