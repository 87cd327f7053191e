#pragma once

#include <set>
#include <string>

#include "io/write/text_writer.hpp"
#include "solver/count.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace game::testing {

using Lines = std::multiset<std::string>;

inline std::string line_of(const Route& route) { return route_text(route, Dialect::contest); }

struct Listed {
  Lines lines;
  Counted counted;
};

inline Listed listed(const Board& board, const Options& options, Counting counting = {}) {
  Listed all;
  counting.on_route = [&](const Route& route) { all.lines.insert(line_of(route)); };
  all.counted = count_routes(board, options, counting);
  return all;
}

// Requires a count to give just these routes, which must be in the order of their starts.
inline Work require_list(const Board& board, const Options& options,
                         const std::vector<Route>& expected, const Counting& counting = {}) {
  const auto [lines, counted] = listed(board, options, counting);
  Lines expected_lines;
  std::vector<Position> starts;
  std::multiset<int> lengths;
  for (const Route& route : expected) {
    expected_lines.insert(line_of(route));
    lengths.insert(route.rolls());
    if (starts.empty() || !(starts.back() == route.start)) starts.push_back(route.start);
  }
  const int least = expected.empty() ? -1 : *lengths.begin();
  CAPTURE(board_text(board), options.engine, options.threads, options.schedule.first_slice);
  REQUIRE(lines == expected_lines);
  REQUIRE((counted.count.complete && counted.count.starts == starts));
  REQUIRE(counted.count.routes == size_of(expected));
  REQUIRE(counted.count.shortest == static_cast<int>(lengths.count(least)));
  REQUIRE(answer_of(counted.result) == least);
  return counted.result.work;
}

inline Board stored_board(const std::string& name) {
  return parse_board(read_file(project_path("tests/bench/boards/" + name + ".in")));
}

}  // namespace game::testing
