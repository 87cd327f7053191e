#include "grading/test_names.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace game {
namespace {

using Role = TestName::Role;

Role role_of(const std::string& word) {
  if (word == "in" || word == "inp" || word == "input" || word == "inputs") return Role::board;
  if (word == "ans" || word == "answer" || word == "answers" || word == "expected")
    return Role::answer;
  return word == "out" || word == "output" || word == "outputs" ? Role::output : Role::unmarked;
}

}  // namespace

TestName::TestName(const std::filesystem::path& path)
    : strict(path.generic_u8string()), title(strict) {
  const std::string whole = strict;
  std::string lower = in_lower_case(whole);
  const std::string extension = in_lower_case(path.extension().u8string());
  if (extension == ".txt") lower.resize(lower.size() - extension.size());
  title.resize(lower.size());
  layout = extension.find_first_of("0123456789") == std::string::npos ? extension : "";

  // Each round of the loop looks at one word of the path, which is a run of letters.
  const char* const letters = "abcdefghijklmnopqrstuvwxyz";
  const std::size_t file_name = lower.rfind('/') + 1;
  std::string last_mark;
  std::size_t copied = 0;
  for (std::size_t end = 0, first = 0;
       (first = lower.find_first_of(letters, end)) < lower.size();) {
    end = std::min(lower.size(), lower.find_first_not_of(letters, first));
    const std::string word = lower.substr(first, end - first);
    const char before = first == 0 ? '/' : lower[first - 1];
    const bool is_extension = before == '.' && end == lower.size();
    const Role marked = is_extension && word == "a" ? Role::answer : role_of(word);
    const bool is_part_of_a_folder = first < file_name && (before != '/' || lower[end] != '/');
    if (marked == Role::unmarked || is_part_of_a_folder) continue;

    role = marked;
    last_mark = word;
    // A mark is replaced with a zero byte, which no file name contains. A mark that is the
    // extension is dropped instead, so that "01" matches "01.a".
    const std::size_t cut = is_extension ? first - 1 : first;
    const std::string gap(is_extension ? 0 : 1, '\0');
    loose += lower.substr(copied, cut - copied) + gap;
    strict = whole.substr(0, cut) + gap + whole.substr(end);
    copied = end;
    if (is_extension) title.resize(cut);
  }
  loose += lower.substr(copied);
  layout += " " + last_mark;
}

}  // namespace game
