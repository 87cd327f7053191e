#pragma once

#include <string>
#include <vector>

#include "io/byte_source.hpp"

namespace game {

// Every way in which a file departs from the statement's exact format and limits, each as
// "file:line:column: cause". The format is "HEIGHT WIDTH", both from 1 to 30, then the rows of '.'
// and '*', not all '*', with a line feed after every line and nothing else.
std::vector<std::string> departures_from_statement(ByteSource& source, const std::string& file);

}  // namespace game
