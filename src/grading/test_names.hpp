#pragma once

#include <filesystem>
#include <string>

namespace game {

// What the name of a file says of its part in a test. A word such as "in", "output" or "ans" marks
// a board or a key. It may be the extension, a word of the name or a folder, and the last one
// counts.
struct TestName {
  // Of two keys the earlier kind wins, as an output may be what a program last printed. An unmarked
  // file may be a board too, as Polygon's are.
  enum class Role { board, unmarked, answer, output };

  // The path is from the top of the folder of tests.
  explicit TestName(const std::filesystem::path& path);

  bool is_key() const { return role >= Role::answer; }

  Role role = Role::unmarked;
  // What a board and its key have in common. The loose form has no marks, ".txt" or letter case.
  // The strict form lacks only the last mark, and tells apart tests that the loose one confuses.
  std::string loose;
  std::string strict;
  // What the boards of one layout have in common: the mark and the extension.
  std::string layout;
  // For a verdict's line.
  std::string title;
};

}  // namespace game
