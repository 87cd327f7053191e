#include "cli/destinations.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "base/failure.hpp"
#include "base/printable.hpp"
#include "io/read/board_reader.hpp"
#include "os/input.hpp"

namespace game {
namespace {

using system::Kind;

// The path of the file itself, where `path` is a symbolic link.
std::filesystem::path real_path(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::canonical(std::filesystem::u8path(path), ignored);
}

bool has_extension_in(const std::filesystem::path& path) {
  return in_lower_case(path.extension().u8string()) == ".in";
}

std::string beginning_of(const std::string& path) { return Input(path).take(8192); }

// Whether the file begins with a board. A drawing by --ascii can be read as a board too, but is an
// old output: it has no size line, and it has a space after each cell.
bool holds_a_board(const std::string& path) {
  Input input(path);
  PosedBoard posed;
  try {
    return BoardReader(input, path).read(posed) &&
           (posed.has_size || beginning_of(path).find("..") != std::string::npos);
  } catch (const InputError&) {
    return false;
  }
}

// Whether the text is empty, or is markup whose first element is <svg>.
bool is_empty_or_svg(const std::string& text) {
  std::size_t tag = text.find_first_not_of("\xEF\xBB\xBF \t\r\n");
  while (tag < text.size() && (text.compare(tag, 2, "<?") == 0 || text.compare(tag, 2, "<!") == 0))
    tag = text.find('<', tag + 1);
  return text.empty() || (tag < text.size() && text.compare(tag, 4, "<svg") == 0);
}

// Says why the existing file at `path` must not be replaced, or returns an empty text.
const char* reason_to_keep(const std::string& path, MayReplace may_replace) {
  if (may_replace == MayReplace::only_a_picture && !is_empty_or_svg(beginning_of(path)))
    return "--svg would replace this file, which is not an SVG picture";
  if (may_replace == MayReplace::no_board &&
      (has_extension_in(std::filesystem::u8path(path)) || has_extension_in(real_path(path)) ||
       holds_a_board(path)))
    return "-o would replace this file, which looks like a board";
  return "";
}

}  // namespace

Destinations::~Destinations() {
  for (const std::string& path : created_) {
    std::error_code ignored;
    std::filesystem::remove(real_path(path), ignored);
  }
}

void Destinations::add(const std::string& path, MayReplace may_replace) {
  const auto identify = [](const std::string& name, system::Descriptor stream) {
    return name == "-" ? system::identify(stream) : system::identify(name);
  };
  const auto refusal = [&](const std::string& cause) {
    return Failure("cannot write " + printable(path) + ": " + cause);
  };
  const Kind kind = identify(path, system::standard_output).kind;
  if (kind == Kind::folder) throw refusal("it is a folder");
  // Only opening a file shows that it can be written. A named pipe is not opened, because closing
  // it again would tell its reader that the output has ended.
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
  const std::string reason =
      path != "-" && kind == Kind::file ? reason_to_keep(path, may_replace) : "";
  if (!reason.empty()) throw refusal(reason + "; name another file, or delete this one first");
  outputs_.push_back(path);
}

}  // namespace game
