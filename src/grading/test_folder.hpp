#pragma once

#include <string>
#include <vector>

namespace game {

struct Test {
  std::string name;
  std::string board_path;
  std::string answer_path;
  // The words of the answer file, with single spaces between them.
  std::string answers;
};

struct TestFolder {
  // The tests are sorted folder by folder, with game2 before game10.
  std::vector<Test> tests;
  // Each note names a file that looks like a board or an answer file, but belongs to no test.
  std::vector<std::string> notes;
};

// Finds the tests in a folder and its subfolders; test_names.hpp says how files are paired. Throws
// Failure if there is no test, or if a test's answer file is missing, empty or contradicted by a
// second one.
TestFolder find_tests(const std::string& folder);

}  // namespace game
