#include "cli/flags.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <thread>

#include "base/failure.hpp"
#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "io/text/string_source.hpp"
#include "puzzle/limits.hpp"

namespace game {
namespace {

constexpr unsigned for_solve = bit_of(Command::solve);
constexpr unsigned for_check = bit_of(Command::check);
constexpr unsigned for_generate = bit_of(Command::generate);
constexpr unsigned for_judge = bit_of(Command::judge);
constexpr unsigned for_stress = bit_of(Command::stress);
constexpr unsigned for_draw = bit_of(Command::draw);
constexpr unsigned for_cnf = bit_of(Command::cnf);

constexpr int most_cells = largest_side * largest_side;

// Each of the functions below applies one kind of flag to the request.
using Text = const std::string&;

template <bool Request::*Switch>
void turn_on(Request& request, Text /*flag*/, Text /*none*/) {
  request.*Switch = true;
}

void set_engine(Request& request, Text /*flag*/, Text name) {
  constexpr std::array<std::string_view, 6> names{"all", "both", "roll", "order", "sweep", "plain"};
  const auto index = std::find(names.begin(), names.end(), name) - names.begin();
  if (index == size_of(names)) {
    throw Failure("--engine takes all, both, roll, order, sweep or plain, not " + quote(name));
  }
  request.options.engine = static_cast<Engine>(index);
}

template <std::optional<std::string> Request::*Path>
void set_path(Request& request, Text /*flag*/, Text path) {
  request.*Path = path;
}

template <auto Number, std::uint64_t Least, std::uint64_t Most>
void set_number(Request& request, Text flag, Text text) {
  request.*Number = parse_number(text, Least, Most, flag);
}

template <std::optional<double> Request::*Limit>
void set_seconds(Request& request, Text flag, Text text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !(seconds > 0 && seconds <= std::numeric_limits<double>::max()))
    throw Failure(flag + " takes a positive number of seconds, not " + quote(text));
  request.*Limit = seconds;
}

// The value may have any form of route that the command check reads.
void set_from(Request& request, Text /*flag*/, Text text) {
  StringSource source(text);
  RouteReader reader(source, "--from");
  // One number alone is what is left of a route that was typed without quotes.
  const bool is_one_number = text.find_first_not_of("0123456789") == std::string::npos;
  request.from = is_one_number ? std::nullopt : reader.read();
  if (!request.from || !request.from->route || reader.read())
    throw Failure("--from takes 'ROW COLUMN [MOVES]', in quotes, not " + quote(text));
}

void set_threads(Request& request, Text /*flag*/, Text text) {
  // More threads than the machine has cores would only cost time and memory.
  const std::uint64_t cores = std::max(1U, std::thread::hardware_concurrency());
  request.threads = static_cast<int>(std::min(cores, parse_number(text, 1, 64, "--threads")));
}

void set_ascii(Request& request, Text /*flag*/, Text /*none*/) {
  request.draw = request.ascii = true;
}

void set_io(Request& request, Text /*flag*/, Text name) {
  if (name != "files" && name != "streams")
    throw Failure("--io takes files or streams, not " + quote(name));
  request.io = name == "files" ? ProgramIo::files : ProgramIo::streams;
}

}  // namespace

const std::vector<CommandPage>& command_pages() {
  static const std::vector<CommandPage> pages{
      {"solving", solve_command, "game.exe [OPTION...] [FILE...]\n",
       "Prints the fewest rolls of a ball that cover every empty cell of a board, or -1.\n"
       "A board is its height and width, then its rows: '.' is empty, '*' an obstacle.\n"
       "With no FILE it reads a pipe, or reads game.in and writes game.out; - is stdin.\n",
       "game.exe --draw board.txt\n"
       "game.exe generate planted 30x30 --seed 7 | game.exe --route\n"},
      {"check", check_command, "game.exe check [OPTION...] BOARD ROUTE\n",
       "Replays each route, and names its first fault. ROUTE is a file that holds the\n"
       "output of --route or --all, or - for stdin, or the route itself in quotes.\n"
       "An answer of -1 is checked by a search.\n",
       "game.exe check board.txt '1 3 RDLDRULULD'\n"
       "game.exe --route board.txt | game.exe check board.txt - --minimal\n"},
      {"generate", generate_command,
       "game.exe generate [OPTION...] FAMILY HxW\n"
       "game.exe generate [OPTION...] tests FOLDER\n",
       "Prints a board, or writes 25 tests with their answers. The FAMILY is open,\n"
       "scattered, lattice or island, or planted or coil, which are always winnable.\n",
       "game.exe generate coil 20x30 --seed 7\n"
       "game.exe generate tests set --tiers\n"},
      {"validate", validate_command, "game.exe validate FILE...\n",
       "Names each departure from the statement's exact format and its limit of 30x30.\n",
       "game.exe validate set/*.in\n"},
      {"judge", judge_command, "game.exe judge [OPTION...] FOLDER PROGRAM [ARGUMENT...]\n",
       "Grades a program on the tests in a folder, such as game1.in with game1.out.\n"
       "It gets each board in game.in and on stdin, and answers in game.out or on\n"
       "stdout. This is no sandbox: run only programs that you trust.\n",
       "game.exe judge set ./solution\n"
       "game.exe judge --time-limit 5 --memory-limit 256 set python3 solution.py\n"},
      {"stress", stress_command, "game.exe stress [OPTION...] PROGRAM [ARGUMENT...]\n",
       "Tries a program on many boards, and prints a small one that it gets wrong.\n"
       "This is no sandbox: run only programs that you trust.\n",
       "game.exe stress ./solution\n"
       "game.exe stress --cases java -cp . Main\n"},
      {"draw", draw_command, "game.exe draw [OPTION...] BOARD...\n",
       "Draws boards without their answers, to print and hand out.\n",
       "game.exe draw board.txt --svg puzzle.svg\n"},
      {"cnf", cnf_command, "game.exe cnf [OPTION...] BOARD\n",
       "Prints a formula in DIMACS that is satisfiable exactly when a route wins, so\n"
       "any SAT solver can confirm an answer. The board may have up to 3600 cells.\n",
       "game.exe cnf board.txt --rolls 9 | cadical -q\n"}};
  return pages;
}

const std::vector<FlagUse>& flag_uses() {
  static const std::vector<FlagUse> uses{
      {"--route", "", for_solve, "add a line ROW COLUMN MOVES after each winnable board",
       turn_on<&Request::route>},
      {"--explain", "", for_solve, "say why the answer is -1", turn_on<&Request::explain>},
      {"--draw", "", for_solve, "draw the route on the board", turn_on<&Request::draw>},
      {"--ascii", "", for_solve | for_draw, "draw in plain ASCII", set_ascii},
      {"--svg", "FILE", for_solve, "write an animated picture", set_path<&Request::svg>},
      {"--svg", "FILE", for_draw, "write a picture in place of the text", set_path<&Request::svg>},
      {"--json", "", for_solve, "print one JSON object for each board", turn_on<&Request::json>},
      {"--json", "", for_judge, "print one JSON object for each test, then the score",
       turn_on<&Request::json>},
      {"--cases", "", for_solve, "print each answer as 'Case k: N'", turn_on<&Request::cases>},
      {"--cases", "", for_judge | for_stress,
       "the program reads many boards, and prints 'Case k: N'", turn_on<&Request::cases>},
      {"--files", "", for_solve, "read game.in and write game.out, whatever stdin holds",
       turn_on<&Request::files>},
      {"--from", "ROUTE", for_solve, "finish the game that begins 'ROW COLUMN [MOVES]'", set_from},
      {"--any", "", for_solve, "settle for the first winning route",
       [](Request& request, Text, Text) { request.options.any_route = true; }},
      {"--count", "", for_solve, "also count the winning routes", turn_on<&Request::count>},
      {"--all", "", for_solve, "print only the winning routes, one to a line",
       turn_on<&Request::all>},
      {"--most", "N", for_solve, "end --count or --all after N routes",
       set_number<&Request::most, 1, INT64_MAX>},
      {"--minimal", "", for_check, "also demand the fewest rolls", turn_on<&Request::minimal>},
      {"--seed", "S", for_generate, "the seed (default 1; for tests, a random one)",
       set_number<&Request::seed, 0, UINT64_MAX>},
      {"--seed", "S", for_stress, "the seed for the random boards (default 1)",
       set_number<&Request::seed, 0, UINT64_MAX>},
      {"--winnable", "", for_generate, "make a lattice that has a winning route",
       turn_on<&Request::winnable>},
      {"--unique", "", for_generate, "make a planted or coil board with exactly one route",
       turn_on<&Request::unique>},
      {"--tiers", "", for_generate, "make tests in three tiers of difficulty",
       turn_on<&Request::tiers>},
      {"--rolls", "N", for_cnf, "ask for a route of at most N rolls",
       set_number<&Request::rolls, 0, most_cells>},
      {"--no-lemmas", "", for_cnf, "state only the rules of the puzzle",
       turn_on<&Request::no_lemmas>},
      {"-o", "FILE", for_solve | for_generate | for_draw | for_cnf, "write the output to FILE",
       set_path<&Request::output>},
      {"--time-limit", "SECONDS", for_solve | for_check,
       "stop after this long, with the best route so far", set_seconds<&Request::time_limit>},
      {"--board-time-limit", "SECONDS", for_solve,
       "stop a board after this long; go on to the next", set_seconds<&Request::board_time_limit>},
      {"--time-limit", "SECONDS", for_judge, "the wall-clock time for each test (default 1)",
       set_seconds<&Request::time_limit>},
      {"--time-limit", "SECONDS", for_stress, "the wall-clock time for each board (default 1)",
       set_seconds<&Request::time_limit>},
      {"--memory-limit", "MB", for_judge | for_stress,
       "the most memory that the program may have resident",
       set_number<&Request::memory_limit, 1, 1000000>},
      {"--io", "files|streams", for_judge | for_stress,
       "allow only game.in and game.out, or only the streams", set_io},
      {"--max-size", "N", for_stress, "try at most N rows and N columns (default 30)",
       set_number<&Request::max_size, 1, statement_limit>},
      {"--boards", "N", for_stress, "how many boards to try (default 300)",
       set_number<&Request::boards, 1, 1000000>},
      {"--threads", "N", for_solve | for_check,
       "search with N threads, but no more than one per core", set_threads},
      {"--engine", "NAME", for_solve | for_check,
       "all (default), both, roll, order, sweep or plain", set_engine},
      {"--stats", "", for_solve, "print work counts and time on stderr", turn_on<&Request::stats>},
      {"--help", "", for_all, "print the help of a command", turn_on<&Request::help>},
      {"--manual", "", for_all, "print this page, for man", turn_on<&Request::manual>},
      {"--version", "", for_all, "print the version", turn_on<&Request::version>}};
  return uses;
}

}  // namespace game
