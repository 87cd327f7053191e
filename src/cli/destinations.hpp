#pragma once

#include <string>
#include <vector>

namespace game {

// Tries a run's destinations before the work, so that none is lost. It leaves every file as it was.
class Destinations {
 public:
  // "-" is standard input.
  explicit Destinations(std::vector<std::string> inputs) : inputs_(std::move(inputs)) {}
  Destinations(const Destinations&) = delete;
  Destinations& operator=(const Destinations&) = delete;
  ~Destinations();

  // Throws Failure if a file cannot go at `path`, or is an input or another destination under any
  // name. "-" is standard output.
  void add(const std::string& path);
  // Leaves the files that it had to create to try them, as some judges kill a program that removes
  // one.
  void keep_files() { created_.clear(); }

 private:
  std::vector<std::string> inputs_;
  std::vector<std::string> outputs_;
  std::vector<std::string> created_;
};

}  // namespace game
