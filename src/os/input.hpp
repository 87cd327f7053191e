#pragma once

#include <array>
#include <memory>
#include <string>

#include "io/text/byte_source.hpp"
#include "os/stopwatch.hpp"

namespace game {

// A file, or standard input for the path "-". Throws Failure if it cannot be read, and Stopped if
// it is waiting for a writer when the stopwatch says to stop.
class Input final : public ByteSource {
 public:
  Input(const std::string& path, const Stopwatch& stopwatch);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() override;

  // NOLINTNEXTLINE(misc-no-recursion): see refill().
  int get() override { return has_data() ? static_cast<unsigned char>(buffer_[next_++]) : EOF; }
  bool is_ready() override { return next_ < size_ || ended_ || kind_ == system::Kind::file; }
  // Waits for a byte or for the end.
  bool has_data() { return next_ < size_ || refill(); }  // NOLINT(misc-no-recursion)

  // So many bytes, or all that are left.
  std::string take(std::size_t most);

  // For messages.
  const std::string& name() const { return name_; }

  // From now on, notes whether the bytes are those of this file. Call it before the first get().
  void compare_with(const std::string& path);
  // So far, or in full once the end has been read.
  bool matches() const { return twin_ != nullptr; }

 private:
  bool refill();
  void compare();

  std::string name_;
  const Stopwatch& stopwatch_;
  bool is_standard_input_;
  system::Descriptor descriptor_;
  system::Kind kind_;
  std::array<char, 8192> buffer_{};
  std::size_t size_ = 0;
  std::size_t next_ = 0;
  bool ended_ = false;
  std::unique_ptr<Input> twin_;
};

}  // namespace game
