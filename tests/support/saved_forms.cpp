#include "support/saved_forms.hpp"

#include <map>

namespace game::testing {
namespace {

using Text = std::u16string;
using Choices = std::vector<Text>;

std::string bytes_of(std::initializer_list<int> values) {
  std::string bytes;
  for (const int value : values) bytes += static_cast<char>(value);
  return bytes;
}

std::string utf8_of(int code) {
  if (code < 0x80) return bytes_of({code});
  if (code < 0x800) return bytes_of({0xC0 + code / 64, 0x80 + code % 64});
  return bytes_of({0xE0 + code / 4096, 0x80 + code / 64 % 64, 0x80 + code % 64});
}

std::string gbk_of(char16_t code) {
  if (code < 0x80) return bytes_of({code});
  if (code > 0xFF00) return bytes_of({0xA3, code - 0xFF01 + 0xA1});
  const std::map<char16_t, int> others{
      {u'\u3000', 0xA1A1}, {u'。', 0xA1A3}, {u'×', 0xA1C1}, {u'样', 0xD1F9}, {u'例', 0xC0FD}};
  return bytes_of({others.at(code) / 256, others.at(code) % 256});
}

// A style is one person's habits, which hold for the whole file.
class Style {
 public:
  explicit Style(Random& random)
      : line_end_(random.pick(Choices{u"\n", u"\r\n", u"\r", u"\r\r\n", u"\n\n", u" \n"})),
        indent_(random.pick(Choices{u"", u"", u"  ", u"\t"})),
        between_cells_(
            random.pick(Choices{u"", u"", u"", u" ", u"\t", u",", u";", u", ", u"\u3000"})),
        between_sides_(random.pick(Choices{u" ", u" ", u"\t", u",", u"x", u" × ", u"\u3000"})),
        empty_(random.pick(Choices{u".", u".", u"。", u"．"})),
        obstacle_(random.pick(Choices{u"*", u"*", u"#", u"X", u"x", u"＊"})),
        zero_(random.chance(20) ? u'０' : u'0'),
        on_one_line_(between_cells_.empty() && random.chance(20)) {}

  Text line(const Text& text) const { return indent_ + text + line_end_; }
  bool can_omit_size() const { return !on_one_line_; }

  Text number(int value) const {
    Text digits;
    for (const char digit : std::to_string(value))
      digits += static_cast<char16_t>(zero_ + digit - '0');
    return digits;
  }

  Text board(const Board& board, bool with_size) const {
    Text text =
        with_size ? part(number(board.height()) + between_sides_ + number(board.width())) : u"";
    for (int row = 1; row <= board.height(); ++row) {
      Text cells;
      for (int column = 1; column <= board.width(); ++column) {
        if (column > 1) cells += between_cells_;
        cells += board.is_empty(board.cell_at({row, column})) ? empty_ : obstacle_;
      }
      text += part(cells);
    }
    return on_one_line_ ? line(text) : text;
  }

 private:
  Text part(const Text& text) const { return on_one_line_ ? text + u" " : line(text); }

  Text line_end_;
  Text indent_;
  Text between_cells_;
  Text between_sides_;
  Text empty_;
  Text obstacle_;
  char16_t zero_;
  bool on_one_line_;
};

}  // namespace

std::string encoded(const std::u16string& text, Encoding encoding) {
  const bool is_marked = encoding == Encoding::utf8_marked || encoding == Encoding::utf16_little ||
                         encoding == Encoding::utf16_big;
  std::string bytes;
  for (const char16_t code : (is_marked ? u"\uFEFF" : u"") + text) {
    if (encoding == Encoding::utf8 || encoding == Encoding::utf8_marked) {
      bytes += utf8_of(code);
    } else if (encoding == Encoding::gbk) {
      bytes += gbk_of(code);
    } else if (encoding == Encoding::utf16_big) {
      bytes += bytes_of({code / 256, code % 256});
    } else {
      bytes += bytes_of({code % 256, code / 256});
    }
  }
  return bytes;
}

std::string saved_at_random(const std::vector<Board>& boards, Random& random) {
  const Style style(random);
  const bool with_size = boards.size() > 1 || !style.can_omit_size() || random.chance(80);
  const bool is_fenced = random.chance(15);

  Text text;
  if (random.chance(25)) text += style.line(random.pick(Choices{u"Sample Input 1", u"样例"}));
  if (is_fenced) text += style.line(u"```text");
  if (with_size && random.chance(30)) text += style.line(style.number(size_of(boards)));
  for (const Board& board : boards) text += style.board(board, with_size);
  if (with_size && random.chance(20)) text += style.line(u"0 0");
  if (is_fenced) text += style.line(u"```");
  if (random.chance(20)) text.erase(text.find_last_not_of(u"\r\n") + 1);
  if (random.chance(10)) text += u"\x1A";
  return encoded(text, static_cast<Encoding>(random.below(6)));
}

}  // namespace game::testing
