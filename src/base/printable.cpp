#include "base/printable.hpp"

#include <algorithm>
#include <array>
#include <locale>

#include "base/text.hpp"

namespace game {
namespace {

bool is_unsafe(char32_t character) {
  // These ranges hold the control characters, the surrogates, the tag characters, and the marks
  // that are invisible, break a line or set the direction of writing. XML forbids 0xFFFE and
  // 0xFFFF, and names go into SVG pictures too.
  constexpr std::array<std::array<char32_t, 2>, 12> ranges{{{0, 0x1F},
                                                            {0x7F, 0x9F},
                                                            {0xAD, 0xAD},
                                                            {0x61C, 0x61C},
                                                            {0x200B, 0x200F},
                                                            {0x2028, 0x202E},
                                                            {0x2060, 0x206F},
                                                            {0xD800, 0xDFFF},
                                                            {0xFEFF, 0xFEFF},
                                                            {0xFFF9, 0xFFFB},
                                                            {0xFFFE, 0xFFFF},
                                                            {0xE0000, 0xE007F}}};
  return std::any_of(ranges.begin(), ranges.end(), [&](const auto& range) {
    return character >= range[0] && character <= range[1];
  });
}

}  // namespace

std::string printable(const std::string& text) {
  const auto& utf8 =
      std::use_facet<std::codecvt<char32_t, char, std::mbstate_t>>(std::locale::classic());
  const char* const end = text.data() + text.size();
  std::string shown;
  for (const char* next = text.data(); next != end;) {
    const char* const first = next;
    std::mbstate_t state{};
    char32_t character = 0;
    char32_t* decoded = nullptr;
    utf8.in(state, first, end, next, &character, &character + 1, decoded);
    // A byte that cannot be decoded leaves the character 0, which is unsafe, so it is escaped.
    if (decoded == &character) next = first + 1;
    if (!is_unsafe(character)) {
      shown.append(first, next);
      continue;
    }
    for (const char* byte = first; byte != next; ++byte)
      shown += quote(std::string(1, *byte)).substr(1, 4);
  }
  return shown;
}

}  // namespace game
