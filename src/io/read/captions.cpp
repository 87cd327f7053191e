#include "io/read/captions.hpp"

#include <algorithm>

#include "base/table.hpp"
#include "io/text/characters.hpp"

namespace game {
namespace {

// Whether symbols that look like cells are more likely the punctuation of a caption: a full stop or
// an ellipsis after a word, or Markdown's # and **. `before` is the character in front of them.
bool is_punctuation(char before, const std::string& cells) {
  const bool ends_a_word = is_letter(before) || is_digit(before);
  if (ends_a_word && (cells == "." || cells == "...")) return true;
  const bool is_heading = before == '\n' && cells.find_first_not_of('#') == std::string::npos;
  return is_heading || (cells.size() <= 2 && cells.find('.') == std::string::npos);
}

}  // namespace

bool could_be_a_row(const std::string& caption, int width) {
  std::string symbols;
  int length = 0;
  for (const char symbol : caption) {
    length += symbol == ' ' ? 0 : 1;
    if (symbol != ' ' && symbol != '?' && symbols.find(symbol) == std::string::npos)
      symbols += symbol;
  }
  return length == width && !symbols.empty() &&
         (symbols.size() <= 2 || std::any_of(symbols.begin(), symbols.end(), is_cell));
}

bool could_hold_a_row(const std::string& caption, int width) {
  const std::string line = '\n' + caption + "\n\n";
  int spaced_cells = 0;
  for (std::size_t end = 1; end < line.size(); ++end) {
    const std::size_t begin = end;
    while (is_cell(line[end])) ++end;
    const std::string cells = line.substr(begin, end - begin);
    if (cells.empty() && line[end] == ' ') continue;
    spaced_cells = cells.size() == 1 ? spaced_cells + 1 : 0;
    if (spaced_cells == width && width > 1) return true;
    if (line[end] != ' ') spaced_cells = 0;
    if (cells.empty()) continue;

    // An x at either end may be a letter of the word that it touches.
    const int letters = static_cast<int>(is_letter(cells.front()) && is_letter(line[begin - 1])) +
                        static_cast<int>(is_letter(cells.back()) && is_letter(line[end]));
    const int spare = size_of(cells) - width;
    if (spare >= 0 && spare <= letters && !is_punctuation(line[begin - 1], cells)) return true;
  }
  return false;
}

}  // namespace game
