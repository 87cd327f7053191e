#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grading/rules.hpp"
#include "os/program.hpp"
#include "os/temporary_folder.hpp"

namespace game {

// Whether this is one of the names that the task's statement gives to its input and output.
inline bool is_task_file(const std::filesystem::path& name) {
  return name == "game.in" || name == "game.out" || name == "map.in" || name == "map.out";
}

// The files of one run of a program, in a temporary folder of their own.
class RunFiles {
 public:
  // Puts the boards wherever `io` lets the program read them.
  RunFiles(const std::string& boards, ProgramIo io);

  const system::RunFolder& folder() const { return folder_; }

  // What the program gave as its answer. Throws Failure if that file cannot be read.
  std::string answer() const;
  // Says what the program wrote that does not count as its answer. Empty if there is nothing.
  std::string misplaced_output() const;
  // The few lines of the program's standard error that best explain a failure, safe to show.
  std::vector<std::string> error_lines() const;
  // The same for its standard output, where the JVM says why it cannot start.
  std::vector<std::string> output_lines() const;
  // Whether the program's standard error says that the heap of Java, .NET or Node was full.
  bool says_heap_is_full() const;

 private:
  TemporaryFolder temporary_;
  system::RunFolder folder_{temporary_.path()};
  ProgramIo io_;
};

}  // namespace game
