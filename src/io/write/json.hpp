#pragma once

#include <string>
#include <utility>
#include <vector>

// The pieces of JSON, on one line.
namespace game::json {

// The text as printable() shows it, in quotes.
std::string string(const std::string& text);

using Fields = std::vector<std::pair<const char*, std::string>>;
std::string object(const Fields& fields);

}  // namespace game::json
