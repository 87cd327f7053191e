// The input validator of a Kattis package. Kattis expects the exit status 42 for a valid test, and
// 43 for an invalid one.

#include <iostream>
#include <iterator>

#include "setter/tests/validator.hpp"

int main() {
  const std::string bytes{std::istreambuf_iterator<char>(std::cin), {}};
  const std::vector<std::string> departures = game::departures_from_statement(bytes, "stdin");
  for (const std::string& departure : departures) std::cerr << departure << '\n';
  return departures.empty() ? 42 : 43;
}
