#include "cli/arguments.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <limits>
#include <string_view>
#include <thread>
#include <utility>

#include "base/failure.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "cli/opening.hpp"
#include "os/system.hpp"

namespace game {
namespace {

constexpr std::array<std::string_view, 6> command_names{"solving",  "check", "generate",
                                                        "validate", "judge", "stress"};

constexpr unsigned bit_of(Command command) { return 1U << static_cast<unsigned>(command); }
constexpr unsigned for_solve = bit_of(Command::solve);
constexpr unsigned for_check = bit_of(Command::check);
constexpr unsigned for_generate = bit_of(Command::generate);
constexpr unsigned for_stress = bit_of(Command::stress);
constexpr unsigned for_judge = bit_of(Command::judge);
constexpr unsigned for_grading = for_judge | for_stress;
constexpr unsigned for_all = ~0U;

using Value = const std::string&;

struct Option {
  std::string_view name;
  // Empty if it takes none.
  std::string_view value_name;
  unsigned commands;
  std::string_view help;
  void (*apply)(Request&, Value);
};

template <bool Request::*Switch>
void turn_on(Request& request, Value /*none*/) {
  request.*Switch = true;
}

void set_engine(Request& request, Value name) {
  constexpr std::array<std::string_view, 4> names{"both", "roll", "order", "plain"};
  const auto index = std::find(names.begin(), names.end(), name) - names.begin();
  if (index == size_of(names)) {
    throw Failure("--engine takes plain, both, roll or order, not " + quote(name));
  }
  request.options.engine = static_cast<Engine>(index);
}

void set_time_limit(Request& request, Value text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !(seconds > 0 && seconds <= std::numeric_limits<double>::max())) {
    throw Failure("--time-limit takes a positive number of seconds, not " + quote(text));
  }
  request.time_limit = seconds;
}

void set_threads(Request& request, Value text) {
  // More than the machine can run at once only cost time and memory.
  const std::uint64_t cores = std::max(1U, std::thread::hardware_concurrency());
  request.options.threads =
      static_cast<int>(std::min(cores, parse_number(text, 1, 64, "--threads")));
}

// The one list of options, for parsing and for the help.
constexpr std::array<Option, 22> options{{
    {"--route", "", for_solve, "add a line ROW COLUMN MOVES after each winnable board",
     turn_on<&Request::route>},
    {"--explain", "", for_solve, "say why the answer is -1", turn_on<&Request::explain>},
    {"--draw", "", for_solve, "draw the route on the board", turn_on<&Request::draw>},
    {"--ascii", "", for_solve, "draw it in plain ASCII",
     [](Request& request, Value) { request.draw = request.ascii = true; }},
    {"--svg", "FILE", for_solve, "write an animated picture",
     [](Request& request, Value path) { request.svg = path; }},
    {"--json", "", for_solve | for_judge, "print one JSON object for each board or test",
     turn_on<&Request::json>},
    {"--cases", "", for_solve | for_grading, "each answer is a line 'Case k: N'",
     turn_on<&Request::cases>},
    {"--files", "", for_solve, "read game.in and write game.out, whatever stdin holds",
     turn_on<&Request::files>},
    {"-o", "FILE", for_solve | for_generate, "write the output to FILE",
     [](Request& request, Value path) { request.output = path; }},
    {"--from", "ROUTE", for_solve, "go on from 'ROW COLUMN [MOVES]', and count the rolls in all",
     [](Request& request, Value text) { request.from = read_opening(text); }},
    {"--any", "", for_solve, "settle for the first winning route",
     [](Request& request, Value) { request.options.any_route = true; }},
    {"--time-limit", "SECONDS", for_solve | for_check | for_grading,
     "stop the run, or each test of a program (1), after this long", set_time_limit},
    {"--memory-limit", "MB", for_grading, "the most memory that the program may have resident",
     [](Request& request, Value text) {
       request.memory_limit = static_cast<int>(parse_number(text, 1, 1000000, "--memory-limit"));
     }},
    {"--threads", "N", for_solve | for_check,
     "search with N threads (1), or as many as the machine has", set_threads},
    {"--engine", "NAME", for_solve | for_check, "both (the default), roll, order or plain",
     set_engine},
    {"--stats", "", for_solve, "print work counts and time on stderr", turn_on<&Request::stats>},
    {"--minimal", "", for_check, "check: also demand the fewest rolls", turn_on<&Request::minimal>},
    {"--seed", "S", for_generate | for_stress, "generate, stress: which boards (1)",
     [](Request& request, Value text) {
       request.seed = parse_number(text, 0, std::numeric_limits<std::uint64_t>::max(), "--seed");
     }},
    {"--winnable", "", for_generate, "generate: a lattice that has a route",
     turn_on<&Request::winnable>},
    {"--tiers", "", for_generate, "generate tests: in three tiers, which rank programs",
     turn_on<&Request::tiers>},
    {"--help", "", for_all, "print this help", turn_on<&Request::help>},
    {"--version", "", for_all, "print the version", turn_on<&Request::version>},
}};

const Option* find_option(const std::string& name) {
  for (const Option& option : options) {
    if (option.name == (name == "-h" ? "--help" : name)) return &option;
  }
  return nullptr;
}

// The first operand may name a command.
void add_operand(Request& request, const std::string& word) {
  if (request.command == Command::solve && request.operands.empty()) {
    const auto index =
        std::find(command_names.begin() + 1, command_names.end(), word) - command_names.begin();
    const bool is_named = index < size_of(command_names);
    // Scripts that name a file like one of the later commands still get it solved.
    const bool is_a_file = (!is_named || index >= static_cast<int>(Command::judge)) &&
                           system::identify(word).kind == system::Kind::file;
    if (is_named && !is_a_file) {
      request.command = static_cast<Command>(index);
      return;
    }
    if (word == "help" && !is_a_file) request.help = true;
  }
  request.operands.push_back(word);
}

// After the name of a program to grade, an option is the program's, but for two.
bool is_for_the_program(const Request& request, const std::string& name) {
  const std::size_t operands_before = request.command == Command::judge ? 1 : 0;
  const bool has_program =
      (bit_of(request.command) & for_grading) != 0 && request.operands.size() > operands_before;
  return has_program && name != "--time-limit" &&
         !(name == "--seed" && request.command == Command::stress);
}

using Next = std::vector<std::string>::const_iterator;

// It comes after an equals sign, or is the next argument.
std::string take_value(const Option& option, const std::string& argument, Next& next, Next end) {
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
  if (request.command != Command::solve && request.command != Command::validate) return;
  for (const std::string& pattern : std::exchange(request.operands, {})) {
    for (const std::string& path : system::expand_wildcards(pattern))
      request.operands.push_back(path);
  }
}

void check_combination(const Request& request, const std::vector<const Option*>& given) {
  for (const Option* option : given) {
    if ((option->commands & bit_of(request.command)) != 0) continue;
    throw Failure(std::string(option->name) + " does not apply to " +
                  std::string(command_names[static_cast<std::size_t>(request.command)]));
  }
  if (request.command == Command::solve && request.json && (request.draw || request.cases)) {
    throw Failure("--json prints JSON alone, so it does not go with --draw, --ascii or --cases");
  }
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
  std::vector<const Option*> given;
  auto next = arguments.begin();
  while (next != arguments.end()) {
    const std::string& argument = *next++;
    if (argument == "--") break;
    const std::string name = argument.substr(0, argument.find('='));
    const Option* option = find_option(name);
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
  if (!request.help && !request.version) check_combination(request, given);
  return request;
}

std::string help_text() {
  std::string text = R"(Usage: game.exe [OPTION...] [FILE...]
       game.exe check BOARD ROUTE [--minimal]
       game.exe generate FAMILY HxW [--seed S] [--winnable]
       game.exe generate tests FOLDER [--seed S] [--tiers]
       game.exe validate FILE...
       game.exe judge FOLDER PROGRAM [ARGUMENT...]
       game.exe stress PROGRAM [ARGUMENT...]

Prints the fewest rolls of a ball that cover every empty cell of a board, or -1.
A board is its height and width, then its rows: '.' is empty and '*' an obstacle.
With no FILE, it reads game.in and writes game.out, unless a board is piped in or
there is no game.in. The FILE - is stdin.

  check      replay a route, given as --route prints it
  generate   print a board that is open, scattered, planted, lattice, island or coil,
             or write 25 fair tests
  validate   test files against the statement's exact format and limits
  judge      grade a program on a folder of tests
  stress     try a program on 300 boards, and print a small one that it gets wrong

judge and stress are not a sandbox: run only programs that you trust.

Options:
)";
  constexpr std::size_t help_column = 24;
  for (const Option& option : options) {
    std::string line = "  " + std::string(option.name) + " " + std::string(option.value_name);
    line.resize(help_column, ' ');
    text += line + std::string(option.help) + "\n";
  }
  return text + R"(
Examples:
  game.exe                                  game.in to game.out
  game.exe --draw board.txt
  game.exe generate planted 30x30 --seed 7 | game.exe --route
  game.exe --route board.txt | game.exe check board.txt - --minimal

Exit status: 0 answered (-1 too), 1 check, validate, judge or stress says no,
2 bad usage or input, 3 stopped before the answer was proved.
)";
}

}  // namespace game
