#pragma once

#include <string>
#include <vector>

namespace game {

// A valid file has under a thousand bytes. Beyond this, a list of its faults helps nobody.
constexpr std::size_t most_bytes_to_validate = 65536;

// Every way in which a file departs from the statement's exact format and limits, each as
// "file:line:column: cause". The format is "HEIGHT WIDTH", both from 1 to 30, then the rows of '.'
// and '*', not all '*', with a line feed after every line and nothing else.
std::vector<std::string> departures_from_statement(const std::string& bytes,
                                                   const std::string& file);

}  // namespace game
