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

// The first operand may name a command.
void add_operand(Request& request, const std::string& word) {
  if (request.command == Command::solve && request.operands.empty()) {
    const std::vector<CommandPage>& pages = command_pages();
    const auto index = std::find_if(pages.begin() + 1, pages.end(),
                                    [&](const CommandPage& page) { return page.name == word; }) -
                       pages.begin();
    const bool is_named = index < size_of(pages);
    // Scripts that name a file like one of the later commands still get it solved.
    const bool is_a_file = (!is_named || index >= static_cast<int>(Command::judge)) &&
                           system::identify(word).kind == system::Kind::file;
    if (is_named && !is_a_file) {
      request.command = static_cast<Command>(index);
      return;
    }
    if (word == "help" && !is_a_file) {
      request.help = true;
      return;
    }
  }
  request.operands.push_back(word);
}

// A flag that follows the name of a graded program belongs to that program, unless it is one of the
// flags named here, which game.exe must never ignore.
bool is_for_the_program(const Request& request, const std::string& name) {
  const std::size_t operands_before = request.command == Command::judge ? 1 : 0;
  const bool has_program =
      (request.command == Command::judge || request.command == Command::stress) &&
      request.operands.size() > operands_before;
  const bool is_a_limit = name == "--time-limit" || name == "--memory-limit" || name == "--io";
  const bool chooses_boards = name == "--seed" || name == "--max-size" || name == "--boards";
  return has_program && !is_a_limit && !(chooses_boards && request.command == Command::stress);
}

using Next = std::vector<std::string>::const_iterator;

// It comes after an equals sign, or is the next argument.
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
                  std::string(command_pages()[static_cast<std::size_t>(request.command)].name));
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
    option->apply(request, take_value(*option, argument, next, arguments.end()));
    given.push_back(option);
  }
  request.operands.insert(request.operands.end(), next, arguments.end());
  expand_file_operands(request);
  if (!request.help && !request.manual && !request.version) check_combination(request, given);
  return request;
}

}  // namespace game
