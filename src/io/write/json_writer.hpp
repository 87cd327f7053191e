#pragma once

#include <string>

#include "io/read/board_reader.hpp"
#include "io/write/json.hpp"
#include "puzzle/result.hpp"

namespace game {

// The JSON record for one board, with the fields of `more` at its end, and without a line end.
// REFERENCE.md explains each field.
std::string result_json(const PosedBoard& posed, const Result& result,
                        const json::Fields& more = {});

}  // namespace game
