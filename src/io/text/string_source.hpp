#pragma once

#include <string>
#include <utility>

#include "io/text/byte_source.hpp"

namespace game {

class StringSource final : public ByteSource {
 public:
  explicit StringSource(std::string bytes) : bytes_(std::move(bytes)) {}

  int get() override {
    return next_ < bytes_.size() ? static_cast<unsigned char>(bytes_[next_++]) : EOF;
  }
  bool is_ready() override { return true; }

 private:
  std::string bytes_;
  std::size_t next_ = 0;
};

}  // namespace game
