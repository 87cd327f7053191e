#include "cli/destinations.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "base/failure.hpp"
#include "base/printable.hpp"
#include "os/system.hpp"

namespace game {

using system::Kind;

Destinations::~Destinations() {
  for (const std::string& path : created_) {
    // Through a link that led nowhere, the file was created at the far end.
    std::error_code ignored;
    std::filesystem::remove(std::filesystem::canonical(std::filesystem::u8path(path), ignored),
                            ignored);
  }
}

void Destinations::add(const std::string& path) {
  const auto identify = [](const std::string& name, system::Descriptor stream) {
    return name == "-" ? system::identify(stream) : system::identify(name);
  };
  const auto refusal = [&](const std::string& cause) {
    return Failure("cannot write " + printable(path) + ": " + cause);
  };
  const Kind kind = identify(path, system::standard_output).kind;
  if (kind == Kind::folder) throw refusal("it is a folder");
  // Only opening a file shows that it can be written. A pipe's reader would take that for the end.
  if (path != "-" && (kind == Kind::absent || kind == Kind::file)) {
    const system::Descriptor file = system::open_for_writing(path, system::OldBytes::keep);
    if (file < 0) throw refusal(errno == ENOENT ? "there is no such folder" : std::strerror(errno));
    system::close(file);
    if (kind == Kind::absent) created_.push_back(path);
  }

  const system::Identity destination = identify(path, system::standard_output);
  const auto is_also = [&](const std::string& other, system::Descriptor stream) {
    return path != "-" && destination.kind == Kind::file &&
           destination.is_same_as(identify(other, stream));
  };
  for (const std::string& input : inputs_) {
    if (is_also(input, system::standard_input))
      throw refusal("it is also an input, which would be overwritten");
  }
  for (const std::string& output : outputs_) {
    if (is_also(output, system::standard_output))
      throw Failure("the picture and the answers cannot both go to " + printable(path));
  }
  outputs_.push_back(path);
}

}  // namespace game
