#include "grading/contestant.hpp"

#include <array>
#include <filesystem>
#include <system_error>

#include "base/printable.hpp"
#include "base/text.hpp"
#include "os/input.hpp"
#include "os/output.hpp"
#include "os/program.hpp"
#include "os/temporary_folder.hpp"

namespace game {
namespace {

namespace files = std::filesystem;
using system::Ending;
using system::Kind;
using Verdict = Grade::Verdict;

constexpr std::uintmax_t most_output_bytes = std::uintmax_t{16} << 20U;

bool is_flooded(const std::string& path) {
  std::error_code error;
  return files::file_size(files::u8path(path), error) >= most_output_bytes && !error;
}

}  // namespace

const char* Grade::verdict_text() const {
  constexpr std::array<const char*, 4> texts{"accepted", "wrong answer", "time limit", "crash"};
  return texts[static_cast<std::size_t>(verdict)];
}

std::string words_of(const std::string& text) {
  const char* const blanks = " \t\n\v\f\r";
  std::string words;
  for (std::size_t first = text.find_first_not_of(blanks); first != std::string::npos;) {
    const std::size_t end = text.find_first_of(blanks, first);
    words += (words.empty() ? "" : " ") + text.substr(first, end - first);
    first = text.find_first_not_of(blanks, end);
  }
  return words;
}

Contestant::Contestant(std::vector<std::string> command, double seconds)
    : name_(command.front()), command_(std::move(command)), seconds_(seconds) {
  for (std::string& word : command_) {
    const files::path path = files::u8path(word);
    const bool is_of_the_test =
        path.lexically_normal() == "game.in" || path.lexically_normal() == "game.out";
    const Kind kind = system::identify(word).kind;
    const bool is_program = &word == &command_.front();
    if (!is_of_the_test &&
        (kind == Kind::file || (is_program ? path.has_parent_path() : kind == Kind::folder)))
      word = files::absolute(path).u8string();
  }
}

Grade Contestant::grade(const std::string& board, const std::string& answer) const {
  if (system::was_interrupted()) throw Stopwatch::stop();
  const TemporaryFolder folder;
  const TemporaryFolder streams;
  const std::string game_out = folder / "game.out";
  const std::string output = streams / "stdout";
  write_file(folder / "game.in", board);
  write_file(streams / "stdin", board);

  Ending ending;
  try {
    ending = system::run_program({command_, folder / ".", streams / "stdin", output, seconds_,
                                  most_output_bytes,
                                  [&] { return is_flooded(output) || is_flooded(game_out); }});
  } catch (const std::system_error& error) {
    throw Failure("cannot start " + printable(name_) + ": " + words_of(error.code().message()) +
                  "; give a compiled program, or an interpreter and its script");
  }
  if (ending.kind == Ending::Kind::interrupted || system::was_interrupted())
    throw Stopwatch::stop();
  if (ending.kind == Ending::Kind::out_of_time)
    return {Verdict::time_limit, ending.seconds, "no end in time"};
  if (ending.kind == Ending::Kind::flooded)
    return {Verdict::wrong_answer, ending.seconds, "16 MB of output or more"};
  if (ending.kind == Ending::Kind::killed)
    return {Verdict::crash, ending.seconds, "signal " + std::to_string(ending.code)};
  if (ending.code != 0)
    return {Verdict::crash, ending.seconds, "exit status " + std::to_string(ending.code)};

  const Stopwatch unlimited;
  const std::string given =
      words_of(Input(system::identify(game_out).kind == Kind::file ? game_out : output, unlimited)
                   .take(most_output_bytes));
  return {given == words_of(answer) ? Verdict::accepted : Verdict::wrong_answer, ending.seconds,
          given.empty() ? "no answer" : quote(given)};
}

}  // namespace game
