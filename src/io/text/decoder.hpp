#pragma once

#include <cstddef>
#include <deque>

#include "io/text/byte_source.hpp"

namespace game {

// Turns bytes into characters: from UTF-16, with or without a byte-order mark, or else from UTF-8,
// GBK or Windows-1252, whose forms of the characters that matter in a board do not clash.
// It looks ahead only at bytes that have arrived, but for the first two and the rest of a
// character, so a pipe is not kept waiting.
class Decoder {
 public:
  // For a character that means nothing in a board, and that is not worth decoding.
  enum : char16_t { unknown = 0xFFFD };

  explicit Decoder(ByteSource& source) : source_(source) {}

  // The next character, as a UTF-16 code unit, or EOF.
  int get();
  bool is_ready() { return !ahead_.empty() || ended_ || source_.is_ready(); }

 private:
  enum class Form { undetected, bytes, little_endian, big_endian };

  int peek(std::size_t distance);
  int take();
  void detect_form();
  int decode_utf8(int lead);

  ByteSource& source_;
  std::deque<int> ahead_;
  bool ended_ = false;
  Form form_ = Form::undetected;
};

}  // namespace game
