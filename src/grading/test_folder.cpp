#include "grading/test_folder.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/failure.hpp"
#include "base/printable.hpp"
#include "grading/answer_files.hpp"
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

// Skips what macOS leaves beside files, and the hidden folders of editors and version control.
bool is_clutter(const std::string& name, bool is_folder) {
  return name.rfind(is_folder ? "." : "._", 0) == 0 || name == "__MACOSX";
}

// A Kattis package has folders of files that test its validators, not the contestants' programs.
// Elsewhere, a folder with a name such as invalid_boards may well hold tests.
bool is_for_kattis_validators(const files::path& folder) {
  const auto begins = [&](const char* text) {
    return folder.filename().u8string().rfind(text, 0) == 0;
  };
  return begins("invalid_input") || begins("invalid_output") || begins("invalid_answer") ||
         ((begins("invalid_") || begins("valid_output")) &&
          files::exists(folder.parent_path() / "secret"));
}

// Follows symbolic links, but not into one of the folders `above` this one, which would loop.
// NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the folders do.
void list_files(const files::path& folder, const files::path& from_top, std::set<files::path> above,
                Files& found) {
  std::error_code error;
  if (!above.insert(files::canonical(folder, error)).second) return;
  files::directory_iterator entry(folder, error);
  for (; !error && entry != files::directory_iterator(); entry.increment(error)) {
    const files::path name = entry->path().filename();
    const bool is_folder = system::identify(entry->path().u8string()).kind == system::Kind::folder;
    if (is_clutter(name.u8string(), is_folder)) continue;
    if (!is_folder) {
      found.push_back({entry->path().u8string(), TestName(from_top / name)});
    } else if (!is_for_kattis_validators(entry->path())) {
      list_files(entry->path(), from_top / name, above, found);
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
    const std::string answers = bare_answers(read_answers(file.path));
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

// Keeps only the wanted files, unless that would leave none.
template <typename IsWanted>
void prefer(Files& all, IsWanted is_wanted) {
  if (std::any_of(all.begin(), all.end(), is_wanted)) all = those_of(all, is_wanted);
}

// Pairs boards with their answer files, and then explains the files that are left over.
class Pairing {
 public:
  explicit Pairing(Files all) : all_(std::move(all)) {
    std::map<std::string, Files> groups;
    for (const File& file : all_) groups[file.name.loose].push_back(file);
    for (const auto& group : groups) pair_among(group.second);
    for (const File& file : all_) {
      if (used_.count(file.path) == 0) explain_leftover(file);
    }
  }

  const TestFolder& folder() const { return folder_; }

 private:
  // All the files of the group have the same loose name.
  void pair_among(const Files& group) {
    const Files answers = those_of(group, [](const File& file) { return file.name.is_answer(); });
    if (answers.empty()) return;
    Files boards = those_of(group, [](const File& file) { return file.name.role == Role::board; });
    if (boards.empty()) {
      boards = those_of(group, [](const File& file) {
        return file.name.role == Role::unmarked && holds_a_board(file);
      });
    }
    for (const File& board : boards) {
      const auto matches_strictly = [&](const File& file) {
        return file.name.strict == board.name.strict;
      };
      Files own = boards.size() == 1 ? answers : those_of(answers, matches_strictly);
      if (own.empty()) continue;
      for (const File& file : own) used_.insert(file.path);
      prefer(own, [](const File& file) { return file.name.role == Role::answer; });
      prefer(own, matches_strictly);
      prefer(own, [](const File& file) { return file.name.layout == ".ans ans"; });
      add_test(board, own);
    }
  }

  void add_test(const File& board, const Files& answer_files) {
    const File& first = answer_files.front();
    const std::string answers = read_answers(first.path);
    for (const File& other : answer_files) {
      if (read_answers(other.path) == answers) continue;
      throw Failure(printable(board.path) + " has two answer files that differ: " +
                    printable(first.path) + " and " + printable(other.path));
    }
    // Reading the board now means that an unreadable one is refused before anything runs.
    contents_of(board.path);
    folder_.tests.push_back({board.name.title, board.path, first.path, answers});
    used_.insert(board.path);
    layouts_.insert({board.name.layout, first.name.layout});
  }

  // A board that was surely meant as a test is an error, since the score would leave it out. Any
  // other board or answer file gets a note.
  void explain_leftover(const File& file) {
    const bool is_like_a_test = layouts_.count(file.name.layout) != 0;
    const bool is_named_as_a_board =
        file.name.role == Role::board && (is_like_a_test || file.name.layout == ".in in");
    if (is_named_as_a_board || holds_a_board(file)) {
      if (is_named_as_a_board || is_like_a_test || folder_.tests.empty())
        throw Failure(why_unpaired(file));
      folder_.notes.push_back("not graded: " + why_unpaired(file));
    } else if (file.name.is_answer() && holds_answers(file)) {
      folder_.notes.push_back("not graded: no board's name matches the answer file " +
                              printable(file.path));
    }
  }

  std::string why_unpaired(const File& board) const {
    const auto stem = [](const File& file) { return files::u8path(file.path).replace_extension(); };
    const auto partner = std::find_if(all_.begin(), all_.end(), [&](const File& file) {
      return used_.count(file.path) == 0 && stem(file) == stem(board) && holds_answers(file);
    });
    if (partner == all_.end()) {
      return "no answer file's name matches the board " + printable(board.path) +
             ", as 1.ans or 1.out would match 1.in";
    }
    return printable(board.path) + " and " + printable(partner->path) +
           " look like a test, but judge does not pair these extensions; use .in and .ans";
  }

  Files all_;
  TestFolder folder_;
  std::set<std::string> used_;
  std::set<std::string> layouts_;
};

// Shorter names come first, which puts game2 before game10.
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

  TestFolder found = Pairing(std::move(all)).folder();
  if (found.tests.empty())
    throw Failure(printable(folder) + " has no test, such as game1.in with game1.out");
  std::sort(found.tests.begin(), found.tests.end(),
            [](const Test& a, const Test& b) { return rank_of(a) < rank_of(b); });
  return found;
}

}  // namespace game
