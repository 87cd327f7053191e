#pragma once

#include <string>
#include <vector>

namespace game {

// Which existing files an output may replace. In `game.exe -o *.in`, where the output's name was
// forgotten, the shell puts a board after the flag, and that board must not be lost.
enum class MayReplace { any_file, no_board, only_a_picture };

// Checks that every output file can be written before the search starts, so a long search never
// ends in a failed write. The check leaves every file as it was.
class Destinations {
 public:
  // `inputs` are the paths that the run reads, with "-" for standard input.
  explicit Destinations(std::vector<std::string> inputs) : inputs_(std::move(inputs)) {}
  Destinations(const Destinations&) = delete;
  Destinations& operator=(const Destinations&) = delete;
  ~Destinations();

  // Throws Failure if `path` cannot be written, must not be replaced, or is the same file as an
  // input or an earlier destination. "-" is standard output.
  void add(const std::string& path, MayReplace may_replace = MayReplace::no_board);
  // Keeps the empty files that add() has created so far, which the destructor would remove. Some
  // judges kill a program that removes a file.
  void keep_files() { created_.clear(); }

 private:
  std::vector<std::string> inputs_;
  std::vector<std::string> outputs_;
  std::vector<std::string> created_;
};

}  // namespace game
