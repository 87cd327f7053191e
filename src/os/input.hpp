#pragma once

#include <array>
#include <memory>
#include <string>

#include "io/text/byte_source.hpp"
#include "os/stopwatch.hpp"

namespace game {

// Reads a file, or standard input for the path "-". It throws Failure if the file cannot be read,
// and Stop if it is waiting for a pipe or a terminal when the stopwatch says to stop.
class Input final : public ByteSource {
 public:
  explicit Input(const std::string& path, const Stopwatch& stopwatch = Stopwatch());
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() override;

  // NOLINTNEXTLINE(misc-no-recursion): see refill().
  int get() override { return has_data() ? static_cast<unsigned char>(buffer_[next_++]) : EOF; }
  bool is_ready() override { return next_ < size_ || ended_ || kind_ == system::Kind::file; }
  // Waits until a byte has arrived or the input has ended, and says whether there is a byte.
  bool has_data() { return next_ < size_ || refill(); }  // NOLINT(misc-no-recursion)

  // Returns the next `most` bytes, or all that are left if those are fewer.
  std::string take(std::size_t most);

  // The name to show in a message: the path in printable form, or "stdin".
  const std::string& name() const { return name_; }

  // Compares all that is read with the file at `path`. Call this before the first get().
  void compare_with(const std::string& path);
  // Whether the bytes that have been read so far are the same as in that file.
  bool matches() const { return compared_ != nullptr; }

 private:
  bool refill();
  void compare();

  std::string name_;
  Stopwatch stopwatch_;
  bool is_standard_input_;
  system::Descriptor descriptor_;
  system::Kind kind_;
  std::array<char, 8192> buffer_{};
  std::size_t size_ = 0;
  std::size_t next_ = 0;
  bool ended_ = false;
  // The file of compare_with(), until the first difference.
  std::unique_ptr<Input> compared_;
};

}  // namespace game
