#include "grading/run_files.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "base/printable.hpp"
#include "grading/plain_text.hpp"
#include "os/output.hpp"

namespace game {
namespace {

namespace files = std::filesystem;

bool is_regular(const files::path& path) {
  return system::identify(path.u8string()).kind == system::Kind::file;
}

bool contains_any(const std::string& line, std::initializer_list<const char*> parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](const char* part) { return line.find(part) != std::string::npos; });
}

// Leaves out blank lines, and those in which the JVM echoes the options that it was given.
std::vector<std::string> lines_of(const files::path& path) {
  std::vector<std::string> lines;
  std::ifstream stream(path, std::ios::binary);
  for (std::string line; std::getline(stream, line);) {
    line.resize(line.find_last_not_of(" \t\r") + 1);
    std::replace(line.begin(), line.end(), '\t', ' ');
    if (!line.empty() && !contains_any(line, {"Picked up JAVA_TOOL_", "Picked up JDK_JAVA_"}))
      lines.push_back(line);
  }
  return lines;
}

// Runtimes indent the frames of a stack trace, but not the line that says what went wrong.
bool names_an_error(const std::string& line) {
  return line.front() != ' ' &&
         contains_any(line, {"Error", "error", "ERROR", "Exception", "panic"});
}

// Java's message is the first line and Python's the last, but Node's is in the middle.
std::vector<std::string> telling_lines(const files::path& path) {
  constexpr std::ptrdiff_t last_lines = 6;
  constexpr std::size_t longest = 200;
  std::vector<std::string> lines = lines_of(path);
  // This is the line after the last that names an error. It often has the place or the details.
  const auto after_error = std::find_if(lines.rbegin(), lines.rend(), names_an_error).base();
  std::vector<std::string> shown;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (line == lines.begin() || line + 1 == after_error || line == after_error ||
        lines.end() - line <= last_lines) {
      if (line->size() > longest) line->replace(longest / 2, line->size() - longest, " ... ");
      shown.push_back(printable(*line));
    } else if (shown.back() != "...") {
      shown.emplace_back("...");
    }
  }
  return shown;
}

}  // namespace

RunFiles::RunFiles(const std::string& boards, ProgramIo io) : io_(io) {
  const files::path work = folder_.working_folder();
  files::create_directory(work);
  write_file(folder_.input().u8string(), io == ProgramIo::files ? "" : boards);
  if (io != ProgramIo::streams) write_file((work / "game.in").u8string(), boards);
  if (io == ProgramIo::either) write_file((work / "map.in").u8string(), boards);
}

std::string RunFiles::answer() const {
  const files::path game_out = folder_.working_folder() / "game.out";
  const files::path map_out = folder_.working_folder() / "map.out";
  if (io_ != ProgramIo::streams && is_regular(game_out)) return contents_of(game_out.u8string());
  if (io_ == ProgramIo::either && is_regular(map_out)) return contents_of(map_out.u8string());
  return io_ == ProgramIo::files ? "" : contents_of(folder_.output().u8string());
}

std::string RunFiles::misplaced_output() const {
  constexpr std::size_t most_named = 5;
  std::set<std::string> names;
  std::error_code error;
  if (io_ == ProgramIo::files && files::file_size(folder_.output(), error) > 0)
    names.insert("to stdout");
  for (files::directory_iterator entry(folder_.working_folder(), error), end;
       !error && entry != end && names.size() < most_named; entry.increment(error)) {
    const files::path name = entry->path().filename();
    const bool is_expected =
        io_ == ProgramIo::either
            ? is_task_file(name)
            : io_ == ProgramIo::files && (name == "game.in" || name == "game.out");
    if (!is_expected) names.insert(name.u8string());
  }
  std::string list;
  for (const std::string& name : names) list += (list.empty() ? "" : ", ") + printable(name);
  return list;
}

std::vector<std::string> RunFiles::error_lines() const { return telling_lines(folder_.errors()); }

std::vector<std::string> RunFiles::output_lines() const { return telling_lines(folder_.output()); }

bool RunFiles::says_heap_is_full() const {
  const std::vector<std::string> lines = lines_of(folder_.errors());
  return std::any_of(lines.begin(), lines.end(), [](const std::string& line) {
    return contains_any(line, {"java.lang.OutOfMemoryError", "System.OutOfMemoryException",
                               "JavaScript heap out of memory"}) ||
           line == "Out of memory.";
  });
}

}  // namespace game
