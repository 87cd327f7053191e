#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace game {

// These throw Failure unless every byte is written. A file is left empty, never half written.
void print(std::string_view text);
void write_file(const std::string& path, std::string_view text);

// Empties the file, if there is one.
void clear_old_answer(const std::string& path);

// To standard error, where a failure has nowhere to be reported.
void tell(std::string_view text);

// Throws Failure if a file cannot go at `path`, or would replace one of the inputs ("-" for
// standard input). Checked before the work, so that none is lost.
void check_destination(const std::string& path, const std::vector<std::string>& inputs);

}  // namespace game
