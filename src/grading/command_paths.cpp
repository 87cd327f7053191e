#include "grading/command_paths.hpp"

#include <cstdlib>
#include <filesystem>
#include <sstream>

#include "grading/run_files.hpp"
#include "os/program.hpp"

namespace game {
namespace {

constexpr char list_separator = std::filesystem::path::preferred_separator == '/' ? ':' : ';';

std::string absolute_path(const std::string& path) {
  return std::filesystem::absolute(std::filesystem::u8path(path.empty() ? "." : path)).u8string();
}

// A list of paths looks like ".:lib/*". An empty entry stands for the current folder.
std::string absolute_list(const std::string& list) {
  std::istringstream entries(list + list_separator);
  std::string absolute;
  for (std::string entry; std::getline(entries, entry, list_separator);)
    absolute += absolute_path(entry) + list_separator;
  absolute.pop_back();
  return absolute;
}

std::string absolute_if_a_path(const std::string& word, bool is_program) {
  const std::filesystem::path path = std::filesystem::u8path(word);
  const system::Kind kind = system::identify(word).kind;
  const bool is_a_path = kind == system::Kind::file ||
                         (is_program ? path.has_parent_path() : kind == system::Kind::folder);
  return is_a_path && !is_task_file(path.lexically_normal()) ? absolute_path(word) : word;
}

std::string variable_or_empty(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool begins_with(const std::string& word, const char* prefix) { return word.rfind(prefix, 0) == 0; }

bool takes_a_path_list(const std::string& flag) {
  return flag == "-cp" || flag == "-classpath" || flag == "--class-path" || flag == "-p" ||
         flag == "--module-path";
}

using Word = std::vector<std::string>::iterator;

// Rewrites the words after `java`, and returns the last that belongs to Java and not to the program
// that it runs. That word is a jar, a source file or the name of a class. The name of a class is no
// path, even if a file has the same name.
Word rewrite_java_words(Word word, Word end) {
  for (bool has_jar = false; word + 1 != end;) {
    const std::string& before = *word++;
    const std::string flag = word->substr(0, word->find('='));
    const bool is_a_value = before == "--source" || (begins_with(before, "--add-") &&
                                                     before.find('=') == std::string::npos);
    has_jar = has_jar || before == "-jar";
    if (takes_a_path_list(before)) {
      *word = absolute_list(*word);
    } else if (takes_a_path_list(flag) && flag != *word) {
      *word = flag + "=" + absolute_list(word->substr(flag.size() + 1));
    } else if (begins_with(*word, "@")) {
      *word = "@" + absolute_path(word->substr(1));
    } else if (!begins_with(*word, "-") && !is_a_value) {
      if (has_jar || std::filesystem::u8path(*word).extension() == ".java")
        *word = absolute_path(*word);
      break;
    }
  }
  return word;
}

}  // namespace

std::vector<std::string> for_another_folder(const std::vector<std::string>& command) {
  system::set_variable("CLASSPATH", absolute_list(variable_or_empty("CLASSPATH")));
  std::vector<std::string> words = command;
  words.front() = system::program_file(words.front());
  bool is_python = false;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const std::string name = std::filesystem::u8path(*word).filename().u8string();
    // Another program may start the interpreter, as in `nice java Main`.
    const bool is_java = name == "java" || name == "java.exe";
    is_python = (is_python && begins_with(*word, "-")) || begins_with(name, "python") ||
                begins_with(name, "pypy");
    *word = absolute_if_a_path(*word, word == words.begin() || is_java);
    if (is_java) {
      word = rewrite_java_words(word, words.end());
    } else if (is_python && *word == "-m" && word + 1 != words.end()) {
      // The next word names a module, which Python looks for in the current folder first.
      ++word;
      system::set_variable("PYTHONPATH",
                           absolute_list(list_separator + variable_or_empty("PYTHONPATH")));
    }
  }
  return words;
}

}  // namespace game
