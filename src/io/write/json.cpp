#include "io/write/json.hpp"

#include "base/printable.hpp"

namespace game::json {

std::string string(const std::string& text) {
  std::string quoted = "\"";
  for (const char byte : printable(text)) {
    if (byte == '"' || byte == '\\') quoted += '\\';
    quoted += byte;
  }
  return quoted + '"';
}

std::string object(const Fields& fields) {
  std::string json;
  for (const auto& [name, value] : fields)
    json += (json.empty() ? "{\"" : ",\"") + (name + ("\":" + value));
  return json + "}";
}

}  // namespace game::json
