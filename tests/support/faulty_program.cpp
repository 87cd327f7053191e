// This is a contestant's program with the fault that its first argument names.

#include <array>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>
#ifndef _WIN32
#include <unistd.h>
#endif

#include "solver/solve.hpp"

namespace {

int answer(bool swaps_sides, bool takes_first_route) {
  int height = 0;
  int width = 0;
  std::cin >> height >> width;
  game::Board board = swaps_sides ? game::Board(width, height) : game::Board(height, width);
  for (int index = 0; index < height * width; ++index) {
    char symbol = 0;
    std::cin >> symbol;
    board.set_empty(board.cell_at({index / board.width() + 1, index % board.width() + 1}),
                    symbol == '.');
  }
  game::Options options;
  options.engine = takes_first_route ? game::Engine::plain : game::Engine::both;
  options.any_route = takes_first_route;
  const game::Result result = game::solve(board, options);
  return result.has_route ? result.route.rolls() : -1;
}

// A stale program forgets to reset its best count between boards.
int answer_cases(bool is_stale) {
  int best = -1;
  for (int number = 1; (std::cin >> std::ws).good(); ++number) {
    const int rolls = answer(false, false);
    if (!is_stale || best < 0 || (rolls >= 0 && rolls < best)) best = rolls;
    std::cout << "Case " << number << ": " << best << '\n';
  }
  return 0;
}

void hold_megabytes(int megabytes) {
  std::vector<char> bytes(static_cast<std::size_t>(megabytes) << 20U);
  for (std::size_t i = 0; i < bytes.size(); i += 1000) static_cast<volatile char&>(bytes[i]) = 1;
}

// Each call takes a kilobyte of stack.
int recurse(int depth) {  // NOLINT(misc-no-recursion)
  std::array<volatile char, 1000> frame{};
  return depth == 0 ? 0 : recurse(depth - 1) + frame[9];
}

void flood(std::ostream&& stream) {
  while (true) stream << std::string(4096, '7');
}

// Starts two children and writes their process ids to the file. One leaves the process group.
void leave_children([[maybe_unused]] const std::string& path) {
#ifndef _WIN32
  for (const bool leaves_group : {false, true}) {
    const pid_t child = fork();
    if (child == 0) {
      if (leaves_group) setsid();
      std::this_thread::sleep_for(std::chrono::minutes(5));
      _exit(0);
    }
    while (leaves_group && getsid(child) != child) std::this_thread::yield();
    std::ofstream(path, std::ios::app) << child << '\n';
  }
#endif
}

}  // namespace

int main(int argc, char** argv) {
  const std::string fault = argc > 1 ? argv[1] : "";
  if (fault == "crash") {
    std::cerr << "giving up\n";
    std::abort();
  }
  if (fault == "status") return 7;
  if (fault == "hang") std::this_thread::sleep_for(std::chrono::minutes(5));
  if (fault == "flood") flood(std::ostream(std::cout.rdbuf()));
  if (fault == "flood-file") flood(std::ofstream("game.out"));
  if (fault == "children") leave_children(argv[2]);
  if (fault == "memory") hold_megabytes(std::stoi(argv[2]));
  if (fault == "deep") recurse(60000);
  if (fault == "cases" || fault == "stale") return answer_cases(fault == "stale");
  if (fault == "small-infinity") {
    const int rolls = answer(false, false);
    std::cout << (rolls < 100 ? rolls : -1) << '\n';
    return 0;
  }
  if (fault == "print") {
    std::cout << argv[2] << '\n';
    return 0;
  }
  std::cout << answer(fault == "swap", fault == "first") << " \r\n";
  return 0;
}
