#include "grading/command.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <sstream>

#include "grading/command_paths.hpp"

namespace game {
namespace {

namespace files = std::filesystem;
using system::Kind;

// The user's own options in the variable come last, so they win.
void add_options(const char* variable, const std::string& options) {
  const char* own = std::getenv(variable);
  system::set_variable(variable, own == nullptr ? options : options + " " + own);
}

// A garbage collector that does not know the memory limit sizes its heap by the machine, and lets
// garbage pile up far beyond the limit.
void tell_runtimes(std::optional<int> memory_megabytes, int stack_megabytes) {
  // Only this variable reaches the stack of Java's main thread. The JVM refuses more than 1 GB.
  add_options("JDK_JAVA_OPTIONS", "-Xss" + std::to_string(std::min(stack_megabytes, 1024)) + "m");
  if (!memory_megabytes) return;
  // The runtime's own code and tables count against the limit too, so the heap gets less.
  const int heap_megabytes = std::max(8, *memory_megabytes - *memory_megabytes / 16 - 48);
  // These two options set only the default size of the heap. With -Xmx, the JVM would refuse to
  // start if the user's -Xms were larger.
  add_options("JAVA_TOOL_OPTIONS", "-XX:MaxRAMPercentage=100.0 -XX:ErgoHeapSizeLimit=" +
                                       std::to_string(heap_megabytes) + "m");
  add_options("NODE_OPTIONS", "--max-old-space-size=" + std::to_string(heap_megabytes));
  std::ostringstream bytes;
  bytes << std::hex << megabyte * static_cast<std::uint64_t>(heap_megabytes);
  system::set_variable("DOTNET_GCHeapHardLimit", bytes.str());
}

}  // namespace

system::Launch prepare_launch(const std::vector<std::string>& command, const Rules& rules) {
  // Judges give as much stack as memory, and they seldom give more memory than 512 MB.
  const int stack_megabytes = std::max(512, rules.megabytes.value_or(0));
  tell_runtimes(rules.megabytes, stack_megabytes);
  return {for_another_folder(command),
          megabyte * static_cast<std::uint64_t>(rules.megabytes.value_or(0)),
          megabyte * static_cast<std::uint64_t>(stack_megabytes),
          {"game.out", "map.out"},
          16 * megabyte};
}

std::vector<std::string> other_programs_in(const std::vector<std::string>& command) {
  const auto is_executable = [](const files::path& path) {
    return (files::status(path).permissions() & files::perms::owner_exec) != files::perms::none;
  };
  // Programs of one class lie in one folder, or each in its own folder under a common one.
  const auto are_alike = [&](const files::path& a, const files::path& b) {
    if (a.parent_path() == b.parent_path())
      return a.extension() == b.extension() || (is_executable(a) && is_executable(b));
    return a.extension() == b.extension() &&
           a.parent_path().parent_path() == b.parent_path().parent_path();
  };
  std::vector<files::path> earlier;
  std::vector<std::string> others;
  for (const std::string& word : command) {
    if (system::identify(word).kind != Kind::file) continue;
    const files::path path = files::absolute(files::u8path(word)).lexically_normal();
    if (!others.empty() ||
        std::any_of(earlier.begin(), earlier.end(),
                    [&](const files::path& each) { return are_alike(each, path); }))
      others.push_back(word);
    earlier.push_back(path);
  }
  return others;
}

}  // namespace game
