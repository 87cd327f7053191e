#pragma once

#include <filesystem>
#include <string>

namespace game {

// What the path of a file says about its role in a test. A word such as "in", "output" or "ans" is
// a mark: it says that the file is a board or an answer file. A mark may be the extension, a word
// of the file's name or the name of a folder. If a path has several marks, the last one counts.
struct TestName {
  // An `answer` is preferred to an `output`, which may be only what a program last printed. An
  // unmarked file may be a board, as in Polygon's pairs "01" and "01.a".
  enum class Role { board, unmarked, answer, output };

  // The path is relative to the folder of tests.
  explicit TestName(const std::filesystem::path& path);

  bool is_answer() const { return role == Role::answer || role == Role::output; }

  Role role = Role::unmarked;
  // The path in lower case, without its marks or ".txt". A board and its answer file share this.
  std::string loose;
  // The path without its last mark. This tells apart tests with one loose name, as a.in and A.in.
  std::string strict;
  // The extension and the last mark, as in ".txt input". Files that are named alike share this.
  std::string layout;
  // The name under which the test is shown.
  std::string title;
};

}  // namespace game
