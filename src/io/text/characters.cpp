#include "io/text/characters.hpp"

namespace game {

char plain_form(char16_t character) {
  const auto is_among = [&](const char16_t* set) {
    while (*set != 0 && *set != character) ++set;
    return *set != 0;
  };
  constexpr int full_width_shift = 0xFF01 - '!';
  if (character >= 0xFF01 && character <= 0xFF5E) {
    character = static_cast<char16_t>(character - full_width_shift);
  }
  if (character < 0x80) return is_among(u"\t,;\"`") ? ' ' : static_cast<char>(character);

  // Spaces of every width and of none, curly quotes, and the ideographic comma.
  if ((character >= 0x2000 && character <= 0x200F) ||
      is_among(u"\u00A0\u202F\u205F\u2060\u3000\uFEFF\u201C\u201D\u3001")) {
    return ' ';
  }
  // Middle dots, bullets, leaders, ellipses, and ideographic and small full stops.
  if (is_among(u"\u00B7\u2022\u2024\u2025\u2026\u2219\u22C5\u22EF\u3002\u30FB\uFE52\uFF61")) {
    return '.';
  }
  // The multiplication sign, and other asterisks.
  return is_among(u"\u00D7\u204E\u2217\u2731\uFE61") ? '*' : '?';
}

int cells_in(char16_t character) {
  if (character == 0x2025) return 2;
  return character == 0x2026 || character == 0x22EF ? 3 : 1;
}

}  // namespace game
