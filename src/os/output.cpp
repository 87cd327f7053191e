#include "os/output.hpp"

#include <cerrno>
#include <cstring>

#include "base/printable.hpp"
#include "os/stopwatch.hpp"

namespace game {
namespace {

// Returns the number of bytes that were written before any failure.
std::size_t write_all(system::Descriptor descriptor, std::string_view text) {
  std::size_t written = 0;
  while (written < text.size()) {
    const std::ptrdiff_t count = system::write(descriptor, text.substr(written));
    if (count < 0) break;
    written += static_cast<std::size_t>(count);
  }
  return written;
}

Failure cannot_write(const std::string& path, int error) {
  return Failure{"cannot write " + (path == "-" ? "stdout" : printable(path)) + ": " +
                 std::strerror(error)};
}

}  // namespace

Output::Output(const std::string& path)
    : path_(path),
      descriptor_(path == "-" ? system::standard_output : system::open_for_writing(path)) {
  if (descriptor_ < 0) throw cannot_write(path, errno);
}

Output::~Output() {
  if (path_ == "-" || is_finished_) return;
  if (descriptor_ >= 0) system::close(descriptor_);
  if (system::identify(path_).kind != system::Kind::file) return;
  const system::Descriptor emptied = system::open_for_writing(path_);
  if (emptied >= 0) system::close(emptied);
}

void Output::write(std::string_view text) {
  const std::size_t written = write_all(descriptor_, text);
  if (written == text.size()) return;
  const int error = errno;
  const bool is_file = system::identify(descriptor_).kind == system::Kind::file;
  // A piece that was only partly written is removed, or the answer 10 could be left as 1.
  if (is_file && written > 0) system::take_back(descriptor_, written);
  if (!is_file && system::was_interrupted()) throw Stopwatch::stop();
  // Windows reports EINVAL for a pipe that is being closed.
  is_closed_pipe_ = !is_file && (error == EPIPE || error == EINVAL);
  throw cannot_write(path_, error);
}

void Output::finish() {
  is_finished_ = path_ == "-" || system::close(descriptor_);
  descriptor_ = -1;
  if (!is_finished_) throw cannot_write(path_, errno);
}

void write_file(const std::string& path, std::string_view text) {
  Output output(path);
  output.write(text);
  output.finish();
}

void tell(std::string_view text) { write_all(system::standard_error, text); }

}  // namespace game
