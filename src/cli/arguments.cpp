#include "cli/arguments.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/failure.hpp"
#include "base/text.hpp"
#include "cli/flags.hpp"
#include "os/system.hpp"

namespace game {
namespace {

const FlagUse* find_flag(std::string_view name, unsigned commands = for_all) {
  for (const FlagUse& flag : flag_uses()) {
    if (flag.name == (name == "-h" ? "--help" : name) && (flag.commands & commands) != 0)
      return &flag;
  }
  return nullptr;
}

// A command's name in the place of the first operand is always the command, even if a file has that
// name, so that the files in a folder cannot change what a command line does.
void add_operand(Request& request, const std::string& word) {
  const bool may_be_a_command = request.command == Command::solve && request.operands.empty();
  const std::vector<CommandPage>& pages = command_pages();
  const auto page = std::find_if(pages.begin() + 1, pages.end(),
                                 [&](const CommandPage& other) { return other.name == word; });
  if (may_be_a_command && page != pages.end()) {
    request.command = static_cast<Command>(page - pages.begin());
  } else if (may_be_a_command && word == "help") {
    request.help = true;
  } else {
    request.operands.push_back(word);
  }
}

// A flag that follows the name of a graded program is passed on to that program, unless it is one
// of the command's flags that take a value. Those set the limits and choose the boards, so
// ignoring one would give a false score.
bool is_for_the_program(const Request& request, const std::string& name) {
  if (request.command != Command::judge && request.command != Command::stress) return false;
  const std::size_t operands_before_program = request.command == Command::judge ? 1 : 0;
  const FlagUse* flag = find_flag(name, bit_of(request.command));
  return request.operands.size() > operands_before_program &&
         (flag == nullptr || flag->value_name.empty());
}

using Next = std::vector<std::string>::const_iterator;

// Returns a flag's value, which comes after an equals sign or is the next argument.
std::string take_value(const FlagUse& option, const std::string& argument, Next& next, Next end) {
  const std::size_t equals = argument.find('=');
  const std::string name = argument.substr(0, equals);
  std::string value;
  if (equals != std::string::npos) {
    if (option.value_name.empty()) throw Failure(name + " takes no value");
    value = argument.substr(equals + 1);
  } else if (!option.value_name.empty() && next != end && next->rfind("--", 0) != 0) {
    value = *next++;
  }
  if (!option.value_name.empty() && value.empty())
    throw Failure(name + " needs a value: " + std::string(option.value_name));
  return value;
}

void expand_file_operands(Request& request) {
  if (request.command != Command::solve && request.command != Command::validate &&
      request.command != Command::draw)
    return;
  for (const std::string& pattern : std::exchange(request.operands, {})) {
    for (const std::string& path : system::expand_wildcards(pattern))
      request.operands.push_back(path);
  }
}

void check_combination(const Request& request, const std::vector<const FlagUse*>& given) {
  for (const FlagUse* option : given) {
    if (find_flag(option->name, bit_of(request.command)) != nullptr) continue;
    throw Failure(std::string(option->name) + " does not apply to " +
                  std::string(page_of(request.command).name));
  }
  if (request.command == Command::solve && request.json && (request.draw || request.cases)) {
    throw Failure("--json prints JSON alone, so it does not go with --draw, --ascii or --cases");
  }
  if (request.all && (request.count || request.json || request.cases || request.explain ||
                      request.draw || request.svg)) {
    throw Failure(
        "--all prints routes alone, so it does not go with --count, --json, --cases, --explain or "
        "a picture");
  }
  if (request.most && !request.count && !request.all)
    throw Failure("--most is for --count or --all");
  if (request.files && !request.operands.empty()) {
    throw Failure("--files reads game.in, so it does not go with another input");
  }
  if (std::count(request.operands.begin(), request.operands.end(), "-") > 1) {
    throw Failure("stdin can be read only once");
  }
}

}  // namespace

std::uint64_t parse_number(const std::string& text, std::uint64_t least, std::uint64_t most,
                           const std::string& what) {
  std::uint64_t number = 0;
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, number);
  if (parsed.ec != std::errc() || parsed.ptr != end || number < least || number > most) {
    throw Failure(what + " must be a whole number from " + std::to_string(least) + " to " +
                  std::to_string(most) + ", not " + quote(text));
  }
  return number;
}

Request parse_arguments(const std::vector<std::string>& arguments) {
  Request request;
  std::vector<const FlagUse*> given;
  auto next = arguments.begin();
  while (next != arguments.end()) {
    const std::string& argument = *next++;
    if (argument == "--") break;
    const std::string name = argument.substr(0, argument.find('='));
    const FlagUse* option = find_flag(name);
    if (argument.size() < 2 || argument[0] != '-' || is_for_the_program(request, name)) {
      add_operand(request, argument);
      continue;
    }
    if (option == nullptr) throw Failure("unknown option " + quote(name) + "; try --help");
    option->apply(request, name, take_value(*option, argument, next, arguments.end()));
    given.push_back(option);
  }
  request.operands.insert(request.operands.end(), next, arguments.end());
  request.has_flags = !given.empty();
  expand_file_operands(request);
  if (!request.help && !request.manual && !request.version) check_combination(request, given);
  return request;
}

}  // namespace game
