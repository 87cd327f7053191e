#include "base/text.hpp"

namespace game {

std::string quote(const std::u16string& text) {
  constexpr std::size_t longest = 24;
  std::string quoted = "'";
  for (const char16_t character : text.substr(0, longest)) {
    if (character >= ' ' && character <= '~') {
      quoted += static_cast<char>(character);
      continue;
    }
    quoted += character < 0x100 ? "\\x" : "\\u";
    for (int shift = character < 0x100 ? 4 : 12; shift >= 0; shift -= 4) {
      quoted += "0123456789ABCDEF"[(character >> shift) % 16];
    }
  }
  return quoted + (text.size() > longest ? "' (shortened)" : "'");
}

std::string quote(const std::string& bytes) {
  std::u16string text;
  for (const char byte : bytes) text += static_cast<unsigned char>(byte);
  return quote(text);
}

}  // namespace game
