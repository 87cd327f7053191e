#pragma once

#include <string>
#include <vector>

namespace game {

struct Test {
  std::string name;
  std::string board_path;
  std::string key_path;
  // Its words, with single spaces between them.
  std::string key;
};

struct TestFolder {
  // Folder by folder, and game2 before game10.
  std::vector<Test> tests;
  // About the files that look like a part of a test, but are in none.
  std::vector<std::string> notes;
};

// Finds the tests in a folder and all below it, however people name them (see test_names.hpp).
// Throws Failure if there is none, or if one cannot be graded: its key is missing, empty or in
// doubt.
TestFolder find_tests(const std::string& folder);

}  // namespace game
