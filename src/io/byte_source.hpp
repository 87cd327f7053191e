#pragma once

#include <cstdio>
#include <string>
#include <utility>

namespace game {

class ByteSource {
 public:
  virtual ~ByteSource() = default;

  // The next byte, or EOF.
  virtual int get() = 0;
  // Whether get() would return without waiting for a writer. False is always safe.
  virtual bool is_ready() = 0;
};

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
