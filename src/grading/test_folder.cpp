#include "grading/test_folder.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "base/failure.hpp"
#include "base/printable.hpp"
#include "grading/keys.hpp"
#include "grading/plain_text.hpp"
#include "grading/test_names.hpp"
#include "os/system.hpp"

namespace game {
namespace {

namespace files = std::filesystem;
using Role = TestName::Role;

struct File {
  std::string path;
  TestName name;
};
using Files = std::vector<File>;

// What macOS leaves beside files, and the hidden folders of editors and version control.
bool is_litter(const std::string& name, bool is_folder) {
  return name.rfind(is_folder ? "." : "._", 0) == 0 || name == "__MACOSX";
}

// Links are followed, but not back into a folder on the way here.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders are.
void list_files(const files::path& folder, const files::path& from_top, std::set<files::path> above,
                Files& found) {
  std::error_code error;
  if (!above.insert(files::canonical(folder, error)).second) return;
  files::directory_iterator entry(folder, error);
  for (; !error && entry != files::directory_iterator(); entry.increment(error)) {
    const files::path name = entry->path().filename();
    const bool is_folder = system::identify(entry->path().u8string()).kind == system::Kind::folder;
    if (is_litter(name.u8string(), is_folder)) continue;
    if (is_folder) {
      list_files(entry->path(), from_top / name, above, found);
    } else {
      found.push_back({entry->path().u8string(), TestName(from_top / name)});
    }
  }
  if (error)
    throw Failure("cannot read " + printable(folder.u8string()) + ": " + system::describe(error));
}

bool holds_a_board(const File& file) {
  try {
    const std::vector<Board> boards = boards_in(file.path);
    return !boards.empty() && boards.front().count_empty_cells() > 0;
  } catch (const std::runtime_error&) {
    return false;
  }
}

bool holds_answers(const File& file) {
  constexpr std::uintmax_t most_bytes = 1U << 20U;
  std::error_code error;
  try {
    if (files::file_size(files::u8path(file.path), error) > most_bytes) return false;
    const std::string answers = bare_answers(read_key(file.path));
    return answers.find_first_not_of("0123456789- ") == std::string::npos;
  } catch (const Failure&) {
    return false;
  }
}

template <typename IsWanted>
Files those_of(const Files& all, IsWanted is_wanted) {
  Files wanted;
  std::copy_if(all.begin(), all.end(), std::back_inserter(wanted), is_wanted);
  return wanted;
}

// Keeps the files that are wanted, if any is.
template <typename IsWanted>
void prefer(Files& all, IsWanted is_wanted) {
  if (std::any_of(all.begin(), all.end(), is_wanted)) all = those_of(all, is_wanted);
}

class Pairing {
 public:
  // The files all have one loose name.
  void pair_among(const Files& group) {
    const Files keys = those_of(group, [](const File& file) { return file.name.is_key(); });
    if (keys.empty()) return;
    Files boards = those_of(group, [](const File& file) { return file.name.role == Role::board; });
    if (boards.empty()) {
      boards = those_of(group, [](const File& file) {
        return file.name.role == Role::unmarked && holds_a_board(file);
      });
    }
    for (const File& board : boards) {
      const auto is_strictly_its = [&](const File& key) {
        return key.name.strict == board.name.strict;
      };
      Files own = boards.size() == 1 ? keys : those_of(keys, is_strictly_its);
      if (own.empty()) continue;
      for (const File& file : own) used_.insert(file.path);
      prefer(own, [](const File& key) { return key.name.role == Role::answer; });
      prefer(own, is_strictly_its);
      prefer(own, [](const File& key) { return key.name.layout == ".ans ans"; });
      add(board, own);
    }
  }

  // Comes after all the pairs are made.
  void account_for(const File& file) {
    if (used_.count(file.path) != 0) return;
    const bool is_like_a_test = layouts_.count(file.name.layout) != 0;
    const bool is_named_as_a_board =
        file.name.role == Role::board && (is_like_a_test || file.name.layout == ".in in");
    const std::string name = printable(file.path);
    if (is_named_as_a_board || holds_a_board(file)) {
      if (is_named_as_a_board || is_like_a_test || folder_.tests.empty())
        throw Failure(name + " has no .out or .ans beside it, nor a key by another name");
      folder_.notes.push_back(name + " is a board with no key, so it is not graded");
    } else if (file.name.is_key() && holds_answers(file)) {
      folder_.notes.push_back(name + " is a key with no board, so it is not graded");
    }
  }

  const TestFolder& folder() const { return folder_; }

 private:
  void add(const File& board, const Files& keys) {
    const std::string key = read_key(keys.front().path);
    for (const File& other : keys) {
      if (read_key(other.path) == key) continue;
      throw Failure(printable(board.path) + " has two keys that differ: " +
                    printable(keys.front().path) + " and " + printable(other.path));
    }
    // So that one which cannot be read is refused before anything runs.
    contents_of(board.path);
    folder_.tests.push_back({board.name.title, board.path, keys.front().path, key});
    used_.insert(board.path);
    layouts_.insert({board.name.layout, keys.front().name.layout});
  }

  TestFolder folder_;
  std::set<std::string> used_;
  std::set<std::string> layouts_;
};

auto rank_of(const Test& test) {
  const std::string folder = test.name.substr(0, test.name.rfind('/') + 1);
  return std::tuple(folder.size(), folder, test.name.size(), test.name, test.board_path);
}

}  // namespace

TestFolder find_tests(const std::string& folder) {
  if (system::identify(folder).kind != system::Kind::folder)
    throw Failure("there is no folder " + printable(folder));
  Files all;
  list_files(files::u8path(folder), {}, {}, all);
  std::sort(all.begin(), all.end(), [](const File& a, const File& b) { return a.path < b.path; });

  std::map<std::string, Files> groups;
  for (const File& file : all) groups[file.name.loose].push_back(file);
  Pairing pairing;
  for (const auto& group : groups) pairing.pair_among(group.second);
  for (const File& file : all) pairing.account_for(file);

  TestFolder found = pairing.folder();
  if (found.tests.empty())
    throw Failure(printable(folder) + " has no test, such as game1.in with game1.out");
  std::sort(found.tests.begin(), found.tests.end(),
            [](const Test& a, const Test& b) { return rank_of(a) < rank_of(b); });
  return found;
}

}  // namespace game
