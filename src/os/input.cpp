#include "os/input.hpp"

#include <cerrno>
#include <cstring>

#include "base/printable.hpp"

namespace game {

Input::Input(const std::string& path, const Stopwatch& stopwatch)
    : name_(path == "-" ? "stdin" : printable(path)),
      stopwatch_(stopwatch),
      is_standard_input_(path == "-"),
      descriptor_(is_standard_input_ ? system::standard_input : system::open_for_reading(path)) {
  if (descriptor_ < 0 && errno == EINTR) throw Stopwatch::stop();
  if (descriptor_ < 0) throw Failure("cannot read " + name_ + ": " + std::strerror(errno));
  kind_ = system::identify(descriptor_).kind;
  ended_ = kind_ == system::Kind::absent;
}

Input::~Input() {
  if (!is_standard_input_) system::close(descriptor_);
}

bool Input::refill() {  // NOLINT(misc-no-recursion): the compared file compares nothing.
  constexpr int patience_in_milliseconds = 20;
  while (!ended_) {
    // Bytes that have already arrived are read even after the time is up. Otherwise a run that has
    // answered every board could count as stopped.
    const bool may_wait = kind_ != system::Kind::file;
    const bool must_not_block = may_wait && (stopwatch_.has_limit() || stopwatch_.says_stop());
    if (must_not_block && !system::wait_for_input(descriptor_, patience_in_milliseconds)) {
      if (stopwatch_.says_stop()) throw Stopwatch::stop();
      continue;
    }
    const std::ptrdiff_t count = system::read(descriptor_, buffer_.data(), buffer_.size());
    // The same Ctrl-C may have ended the writer in the middle of a board, which is not bad input.
    if (count <= 0 && may_wait && system::was_interrupted()) throw Stopwatch::stop();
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

std::string Input::take(std::size_t most) {
  std::string bytes;
  while (bytes.size() < most && has_data()) bytes += buffer_[next_++];
  return bytes;
}

void Input::compare_with(const std::string& path) {
  compared_ = std::make_unique<Input>(path);
  compare();
}

void Input::compare() {  // NOLINT(misc-no-recursion)
  for (std::size_t i = 0; compared_ && i < size_; ++i) {
    if (compared_->get() != static_cast<unsigned char>(buffer_[i])) compared_.reset();
  }
  if (compared_ && ended_ && compared_->has_data()) compared_.reset();
}

}  // namespace game
