#include "io/text/decoder.hpp"

#include <algorithm>
#include <array>

#include "io/text/characters.hpp"

namespace game {
namespace {

int decode_gbk(int lead, int trail) {
  // The codes that begin with A3 are the full-width forms of ASCII, in the same order.
  if (lead == 0xA3) return 0xFF01 + trail - 0xA1;
  if (lead != 0xA1) return Decoder::unknown;
  // A1A1 to A1A4 are the ideographic space, comma and full stop, and the middle dot.
  if (trail <= 0xA3) return 0x3000 + trail - 0xA1;
  if (trail == 0xA4) return 0x00B7;
  // A1AD is the ellipsis, and A1C1 the multiplication sign.
  if (trail == 0xAD) return 0x2026;
  return trail == 0xC1 ? 0x00D7 : int{Decoder::unknown};
}

int decode_windows_1252(int byte) {
  if (byte == 0x85) return 0x2026;
  if (byte == 0x95) return 0x2022;
  return byte >= 0xA0 ? byte : Decoder::unknown;
}

}  // namespace

int Decoder::peek(std::size_t distance) {
  while (ahead_.size() <= distance && !ended_) {
    const int byte = source_.get();
    ended_ = byte == EOF;
    if (!ended_) ahead_.push_back(byte);
  }
  return distance < ahead_.size() ? ahead_[distance] : EOF;
}

int Decoder::take() {
  const int byte = peek(0);
  if (byte != EOF) ahead_.pop_front();
  return byte;
}

// UTF-16 without a byte-order mark is recognised by two signs. It has bytes 00 or FF, which the
// other encodings lack, and in one byte order much of it reads as characters that a board can have.
void Decoder::detect_form() {
  constexpr std::size_t sample = 256;
  bool has_wide_bytes = false;
  // The number of such characters if the upper byte of each pair comes first, and if it comes
  // second.
  std::array<std::size_t, 2> readable{};
  std::size_t seen = 0;
  for (; seen < sample && (seen < 2 || source_.is_ready()) && peek(seen) != EOF; ++seen) {
    has_wide_bytes = has_wide_bytes || peek(seen) == 0x00 || peek(seen) == 0xFF;
    if (seen % 2 == 0) continue;
    for (const std::size_t upper : {seen - 1, seen}) {
      const auto character = static_cast<char16_t>(peek(upper) * 256 + peek(upper ^ 1U));
      if (plain_form(character) != '?') ++readable[upper % 2];
    }
  }
  const auto leans_to = [&](std::size_t upper) {
    return has_wide_bytes && readable[upper] > std::max(readable[1 - upper], seen / 8);
  };
  const int mark = peek(0) * 256 + peek(1);
  form_ = Form::bytes;
  if (mark == 0xFFFE || (mark != 0xFEFF && leans_to(1))) {
    form_ = Form::little_endian;
  } else if (mark == 0xFEFF || leans_to(0)) {
    form_ = Form::big_endian;
  }
}

int Decoder::get() {
  if (form_ == Form::undetected) detect_form();
  const int first = take();
  if (first == EOF) return EOF;
  if (form_ != Form::bytes) {
    const int second = take();
    // A single last byte may be a line end or Ctrl-Z from a tool that did not know about UTF-16.
    if (second == EOF) return first < ' ' ? first : unknown;
    return form_ == Form::little_endian ? second * 256 + first : first * 256 + second;
  }
  if (first < 0x80) return first;
  const int decoded = decode_utf8(first);
  if (decoded != EOF) return decoded;
  if (first >= 0xA1 && peek(0) >= 0xA1) return decode_gbk(first, take());
  return decode_windows_1252(first);
}

// Returns EOF, and takes no bytes, if `lead` and the bytes after it are not a UTF-8 character.
int Decoder::decode_utf8(int lead) {
  if (lead < 0xC2 || lead > 0xF4) return EOF;
  std::size_t more = 1;
  if (lead >= 0xE0) more = lead < 0xF0 ? 2 : 3;
  for (std::size_t i = 0; i < more; ++i) {
    if (peek(i) < 0x80 || peek(i) > 0xBF) return EOF;
  }
  int code = lead % (64 >> more);
  for (std::size_t i = 0; i < more; ++i) code = code * 64 + take() - 0x80;
  return code < 0x80 || code > 0xFFFF ? unknown : code;
}

}  // namespace game
