#include "cli/output.hpp"

#include <cerrno>
#include <cstring>

#include "cli/input.hpp"

namespace game {
namespace {

bool write_all(system::Descriptor descriptor, std::string_view text) {
  while (!text.empty()) {
    const std::ptrdiff_t count = system::write(descriptor, text);
    if (count < 0) return false;
    text.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

Failure cannot_write(const std::string& name, const std::string& cause) {
  return Failure{"cannot write " + printable(name) + ": " + cause};
}

}  // namespace

void print(std::string_view text) {
  if (write_all(system::standard_output, text)) return;
  if (errno == EINTR) throw Stopwatch::stop();
  throw cannot_write("stdout", std::strerror(errno));
}

void write_file(const std::string& path, std::string_view text) {
  const system::Descriptor file = system::open_for_writing(path);
  if (file < 0) throw cannot_write(path, std::strerror(errno));
  int error = write_all(file, text) ? 0 : errno;
  if (!system::close(file) && error == 0) error = errno;
  if (error == 0) return;
  if (system::identify(path).kind == system::Kind::file) {
    const system::Descriptor emptied = system::open_for_writing(path);
    if (emptied >= 0) system::close(emptied);
  }
  throw cannot_write(path, std::strerror(error));
}

void clear_old_answer(const std::string& path) {
  if (system::identify(path).kind == system::Kind::file) write_file(path, "");
}

void tell(std::string_view text) { write_all(system::standard_error, text); }

void check_destination(const std::string& path, const std::vector<std::string>& inputs) {
  const system::Identity destination = system::identify(path);
  if (destination.kind == system::Kind::folder) throw cannot_write(path, "it is a folder");
  const std::size_t slash = path.rfind('/');
  if (slash != std::string::npos &&
      system::identify(path.substr(0, slash + 1)).kind != system::Kind::folder) {
    throw cannot_write(path, "there is no such folder");
  }
  for (const std::string& input : inputs) {
    const system::Identity source =
        input == "-" ? system::identify(system::standard_input) : system::identify(input);
    if (destination.kind == system::Kind::file && destination.is_same_as(source)) {
      throw cannot_write(path, "it is also an input, which would be overwritten");
    }
  }
}

}  // namespace game
