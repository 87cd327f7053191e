#pragma once

#include <string>
#include <utility>
#include <vector>

// Builds JSON text that fits on one line.
namespace game::json {

// A JSON string that holds the text as printable() shows it.
std::string string(const std::string& text);

// Each field is a name and a value that is already JSON text.
using Fields = std::vector<std::pair<const char*, std::string>>;
std::string object(const Fields& fields);

}  // namespace game::json
