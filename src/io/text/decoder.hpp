#pragma once

#include <cstddef>
#include <deque>

#include "io/text/byte_source.hpp"

namespace game {

// Turns bytes into characters. The bytes are either UTF-16, with or without a byte-order mark, or
// one of UTF-8, GBK and Windows-1252. Those three need not be told apart, because their codes for
// the characters that matter in a board do not clash.
//
// The decoder waits only for the first two bytes and for the rest of a character that has begun, so
// a board from a pipe can be answered as soon as it has arrived.
class Decoder {
 public:
  // Stands for any character that means nothing in a board, and so is not worth decoding.
  enum : char16_t { unknown = 0xFFFD };

  explicit Decoder(ByteSource& source) : source_(source) {}

  // Returns the next character, as a UTF-16 code unit, or EOF.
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
