#include "grading/contestant.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <sstream>
#include <system_error>

#include "base/printable.hpp"
#include "base/text.hpp"
#include "grading/plain_text.hpp"
#include "os/output.hpp"
#include "os/program.hpp"
#include "os/stopwatch.hpp"
#include "os/temporary_folder.hpp"

namespace game {
namespace {

namespace files = std::filesystem;
using system::Ending;
using system::Kind;

constexpr std::uint64_t megabyte = std::uint64_t{1} << 20U;
constexpr std::uint64_t most_output_bytes = 16 * megabyte;
// Judges give as much stack as memory, and seldom more memory than this.
constexpr std::uint64_t least_stack_bytes = 512 * megabyte;

bool is_file(const std::string& path) { return system::identify(path).kind == Kind::file; }

bool is_of_the_task(const files::path& path) {
  return path == "game.in" || path == "game.out" || path == "map.in" || path == "map.out";
}

// Where one run takes place.
class Workplace {
 public:
  explicit Workplace(const std::string& boards) {
    for (const std::string& path : {folder_ / "game.in", folder_ / "map.in", streams_ / "stdin"})
      write_file(path, boards);
  }

  system::Launch launch(const std::vector<std::string>& command, Limits limits) const {
    const std::uint64_t memory =
        megabyte * static_cast<std::uint64_t>(limits.megabytes.value_or(0));
    return {command,
            folder_ / ".",
            streams_ / "stdin",
            outputs_.back(),
            limits.seconds,
            memory,
            std::max(memory, least_stack_bytes),
            most_output_bytes,
            [this] { return is_flooded(); },
            [this] {
              folder_.remove();
              streams_.remove();
            }};
  }

  std::string answer(std::vector<std::string>& remarks) const {
    const std::string& path = *std::find_if(outputs_.begin(), outputs_.end() - 1, is_file);
    try {
      return words_of(contents_of(path));
    } catch (const Failure&) {
      remarks.push_back("its " + files::u8path(path).filename().u8string() + " cannot be read");
      return "";
    }
  }

  // Nothing if it left no other file.
  std::string stray_files() const {
    constexpr std::size_t most_named = 5;
    std::set<std::string> names;
    std::error_code error;
    for (files::directory_iterator entry(files::u8path(folder_ / "."), error), end;
         !error && entry != end && names.size() < most_named; entry.increment(error)) {
      if (!is_of_the_task(entry->path().filename()))
        names.insert(entry->path().filename().u8string());
    }
    std::string list;
    for (const std::string& name : names) list += (list.empty() ? "" : ", ") + printable(name);
    return list;
  }

 private:
  bool is_flooded() const {
    return std::any_of(outputs_.begin(), outputs_.end(), [](const std::string& path) {
      std::error_code error;
      return files::file_size(files::u8path(path), error) >= most_output_bytes && !error;
    });
  }

  TemporaryFolder folder_;
  TemporaryFolder streams_;
  // The first of these that is a file has the answer.
  std::array<std::string, 3> outputs_{folder_ / "game.out", folder_ / "map.out",
                                      streams_ / "stdout"};
};

// The last lines have Python's message, and the first has Java's.
void add_standard_error(const std::string& text, std::vector<std::string>& remarks) {
  constexpr std::size_t last_lines = 6;
  constexpr std::size_t longest = 200;
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    line.resize(line.find_last_not_of(" \t\r") + 1);
    std::replace(line.begin(), line.end(), '\t', ' ');
    if (line.size() > longest) line.replace(longest / 2, line.size() - longest, " ... ");
    if (!line.empty()) lines.push_back(line);
  }
  if (lines.size() > last_lines + 2) {
    lines.erase(lines.begin() + 2, lines.end() - last_lines);
    lines[1] = "...";
  }
  for (const std::string& line : lines) remarks.push_back("stderr: " + printable(line));
}

void compare_answer(const Workplace& place, const Ending& ending, const std::string& key,
                    Grade& grade) {
  const std::string given = place.answer(grade.remarks);
  grade.verdict = given == key ? Grade::Verdict::accepted : Grade::Verdict::wrong_answer;
  grade.what_came = given.empty() ? "no answer" : quote(given);
  if (given.rfind("Case", 0) == 0 && key.rfind("Case", 0) != 0)
    grade.remarks.emplace_back("to grade a program that prints 'Case k: N', put --cases before it");
  if (!given.empty()) return;
  const std::string strays = place.stray_files();
  if (!strays.empty())
    grade.remarks.push_back("it wrote " + strays +
                            ", but the answer belongs in game.out or on stdout");
  add_standard_error(ending.standard_error.text(), grade.remarks);
}

}  // namespace

const char* Grade::verdict_text() const {
  constexpr std::array<const char*, 5> texts{"accepted", "wrong answer", "time limit",
                                             "memory limit", "crash"};
  return texts[static_cast<std::size_t>(verdict)];
}

Contestant::Contestant(std::vector<std::string> command)
    : name_(command.front()), command_(std::move(command)) {
  command_.front() = system::program_file(name_);
  for (std::string& word : command_) {
    const files::path path = files::u8path(word);
    const Kind kind = system::identify(word).kind;
    const bool is_program = &word == &command_.front();
    if (!is_of_the_task(path.lexically_normal()) &&
        (kind == Kind::file || (is_program ? path.has_parent_path() : kind == Kind::folder)))
      word = files::absolute(path).u8string();
  }
}

Grade Contestant::grade(const std::string& boards, const std::string& key, Limits limits) const {
  if (system::was_interrupted()) throw Stopwatch::stop();
  const Workplace place(boards);
  const system::Launch launch = place.launch(command_, limits);
  Ending ending;
  try {
    ending = system::run_program(launch);
  } catch (const std::system_error& error) {
    throw Failure("cannot start " + printable(name_) + ": " + system::describe(error.code()) +
                  "; give a compiled program, or an interpreter and its script");
  }
  if (ending.kind == Ending::Kind::interrupted || system::was_interrupted())
    throw Stopwatch::stop();

  Grade grade{Grade::Verdict::crash,
              ending.seconds,
              ending.processor_seconds,
              static_cast<double>(ending.peak_resident_bytes) / megabyte,
              "",
              {}};
  if (ending.kind == Ending::Kind::out_of_memory ||
      (limits.megabytes && ending.peak_resident_bytes > launch.most_resident_bytes)) {
    grade.verdict = Grade::Verdict::memory_limit;
    grade.what_came = "over " + std::to_string(*limits.megabytes) + " MB in use";
  } else if (ending.kind == Ending::Kind::out_of_time) {
    grade.verdict = Grade::Verdict::time_limit;
    grade.what_came = "no end in time";
    if (2 * ending.processor_seconds < ending.seconds)
      grade.remarks.emplace_back(
          "under half of that was processor time: it was waiting, or the machine is busy");
  } else if (ending.kind == Ending::Kind::flooded) {
    grade.verdict = Grade::Verdict::wrong_answer;
    grade.what_came = "16 MB of output or more";
  } else if (ending.kind == Ending::Kind::killed || ending.code != 0) {
    grade.what_came = ending.kind == Ending::Kind::killed
                          ? system::name_of_fault(ending.code)
                          : "exit status " + std::to_string(ending.code);
    add_standard_error(ending.standard_error.text(), grade.remarks);
  } else {
    compare_answer(place, ending, key, grade);
  }
  return grade;
}

std::vector<std::string> other_programs_in(const std::vector<std::string>& command) {
  const auto is_executable = [](const files::path& path) {
    return (files::status(path).permissions() & files::perms::owner_exec) != files::perms::none;
  };
  const auto are_alike = [&](const files::path& a, const files::path& b) {
    if (a.parent_path() == b.parent_path())
      return a.extension() == b.extension() || (is_executable(a) && is_executable(b));
    return a.extension() == b.extension() &&
           a.parent_path().parent_path() == b.parent_path().parent_path();
  };
  std::vector<files::path> earlier;
  std::vector<std::string> others;
  for (const std::string& word : command) {
    if (!is_file(word)) continue;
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
