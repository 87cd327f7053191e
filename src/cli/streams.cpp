#include "cli/streams.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "cli/output.hpp"

namespace game {
namespace {

using system::Kind;

// A hint about a file that was probably meant to be game.in, or nothing.
std::string near_miss() {
  std::string best;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(".", error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename().u8string();
    std::string squeezed;
    for (const char byte : name) {
      const auto code = static_cast<unsigned char>(byte);
      if (std::isalpha(code) != 0) squeezed += static_cast<char>(std::tolower(code));
    }
    const bool is_near = squeezed.rfind("gamein", 0) == 0 || squeezed.rfind("mapin", 0) == 0 ||
                         squeezed == "gametxt" || squeezed == "maptxt";
    if (is_near && (best.empty() || name < best)) best = name;
  }
  return best.empty() ? "" : "; this folder has " + printable(best) + ", so rename that to game.in";
}

bool has_a_board_to_give(Input& standard_input, Kind kind) {
  if (kind == Kind::file) return standard_input.has_data();
  if (kind != Kind::pipe) return false;
  // A harness may hold a silent pipe open for ever. A person's generator may only be slow.
  constexpr int patience_in_milliseconds = 250;
  return (system::wait_for_input(system::standard_input, patience_in_milliseconds) ||
          system::is_terminal(system::standard_output) ||
          system::is_terminal(system::standard_error)) &&
         standard_input.has_data();
}

Streams standard_input_alone(const Stopwatch& stopwatch) {
  if (system::is_terminal(system::standard_input)) {
    tell(
        "There is no game.in in this folder" + near_miss() +
        ".\nPut a board there and run this again, or type one now: its height and width, then its\n"
        "rows, with . for an empty cell and * for an obstacle. Type 0 0 to finish.\n");
  }
  Streams streams;
  streams.standard_input = std::make_unique<Input>("-", stopwatch);
  if (streams.standard_input->has_data()) return streams;
  throw Failure("no board: there is no game.in in this folder, and stdin is empty" + near_miss());
}

}  // namespace

Streams choose_streams(bool files_only, const Stopwatch& stopwatch) {
  std::string stem = "game";
  if (system::identify("game.in").kind == Kind::absent) stem = "map";
  const system::Identity task = system::identify(stem + ".in");
  if (task.kind == Kind::absent) {
    if (!files_only) return standard_input_alone(stopwatch);
    clear_old_answer("game.out");
    throw Failure("no board: there is no game.in in this folder" + near_miss());
  }

  Streams streams{nullptr, stem + ".in", stem + ".out", true};
  if (files_only) return streams;
  const system::Identity given = system::identify(system::standard_input);
  auto standard_input = std::make_unique<Input>("-", stopwatch);
  // A judge may make game.in a link to standard input, whose bytes can be read only once.
  if (!task.is_same_as(given)) {
    if (!has_a_board_to_give(*standard_input, given.kind)) return streams;
    streams.reads_task_input = false;
    if (task.kind == Kind::file) standard_input->compare_with(streams.task_input);
  }
  streams.standard_input = std::move(standard_input);
  return streams;
}

}  // namespace game
