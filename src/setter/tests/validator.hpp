#pragma once

#include <string>
#include <vector>

namespace game {

// A valid file has under a thousand bytes. A file that is longer than this limit gets one message,
// not a list of its faults.
constexpr std::size_t most_bytes_to_validate = 65536;

// Lists every way in which a file departs from the statement's exact format and limits, each as
// "file:line:column: cause". The format is a line "HEIGHT WIDTH", with both from 1 to 30, and then
// the rows of '.' and '*', with at least one '.'. Every line ends with a line feed.
std::vector<std::string> departures_from_statement(const std::string& bytes,
                                                   const std::string& file);

}  // namespace game
