#include "cli/input.hpp"

#include <cerrno>
#include <cstring>

#include "io/text/characters.hpp"

namespace game {

std::string printable(const std::string& text) {
  std::string shown;
  for (const char byte : text) {
    const bool is_control = static_cast<unsigned char>(byte) < ' ' || byte == '\x7F';
    shown += is_control ? quote(std::string(1, byte)).substr(1, 4) : std::string(1, byte);
  }
  return shown;
}

Input::Input(const std::string& path, const Stopwatch& stopwatch)
    : name_(path == "-" ? "stdin" : printable(path)),
      stopwatch_(stopwatch),
      is_standard_input_(path == "-"),
      descriptor_(is_standard_input_ ? system::standard_input : system::open_for_reading(path)) {
  if (descriptor_ < 0) throw Failure("cannot read " + name_ + ": " + std::strerror(errno));
  kind_ = system::identify(descriptor_).kind;
  ended_ = kind_ == system::Kind::absent;
}

Input::~Input() {
  if (!is_standard_input_) system::close(descriptor_);
}

bool Input::refill() {  // NOLINT(misc-no-recursion): a twin has no twin of its own.
  constexpr int patience_in_milliseconds = 20;
  while (!ended_) {
    // What has arrived is read even after the time is up, or a finished run could count as stopped.
    const bool may_wait = kind_ != system::Kind::file;
    const bool must_not_block = may_wait && (stopwatch_.has_limit() || stopwatch_.says_stop());
    if (must_not_block && !system::wait_for_input(descriptor_, patience_in_milliseconds)) {
      if (stopwatch_.says_stop()) throw Stopwatch::stop();
      continue;
    }
    const std::ptrdiff_t count = system::read(descriptor_, buffer_.data(), buffer_.size());
    if (count >= 0) {
      size_ = static_cast<std::size_t>(count);
      next_ = 0;
      ended_ = count == 0;
      compare();
      return !ended_;
    }
    if (errno == EAGAIN) {
      system::wait_for_input(descriptor_, patience_in_milliseconds);
    } else if (errno != EINTR) {
      throw Failure("cannot read " + name_ + ": " + std::strerror(errno));
    }
  }
  return false;
}

void Input::compare_with(const std::string& path) {
  twin_ = std::make_unique<Input>(path, stopwatch_);
  compare();
}

void Input::compare() {  // NOLINT(misc-no-recursion)
  for (std::size_t i = 0; twin_ && i < size_; ++i) {
    if (twin_->get() != static_cast<unsigned char>(buffer_[i])) twin_.reset();
  }
  if (twin_ && ended_ && twin_->has_data()) twin_.reset();
}

}  // namespace game
