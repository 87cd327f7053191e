// The depth-first search must find the same routes however it is undone and paused.

#include <set>

#include "io/write/text_writer.hpp"
#include "setter/boards/generators.hpp"
#include "setter/boards/ground.hpp"
#include "solver/count.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/known_routes.hpp"
#include "support/lists.hpp"
#include "support/oracle.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

// A propagator with its bound, which is driven by hand.
struct Driven {
  Driven(const Board& board, int limit) : whole(board), most_stops(limit) {}

  bool decide(Literal decision) {
    whole.network.narrow(decision.variable, decision.values);
    return whole.propagator.propagate() && bound.least_stops() <= most_stops;
  }
  std::vector<int> state() {
    std::vector<int> numbers{bound.least_stops()};
    for (const Variable variable : variables)
      numbers.push_back(static_cast<int>(whole.network.values(variable)));
    for (const Values endpoint : {the_start, the_end})
      numbers.push_back(index_of(whole.propagator.endpoints.cell_of(endpoint)));
    std::set<int> candidates;
    whole.propagator.endpoints.for_each_candidate([&](Variable cell, Values endpoint) {
      candidates.insert(8 * index_of(cell) + static_cast<int>(endpoint));
    });
    numbers.insert(numbers.end(), candidates.begin(), candidates.end());
    return numbers;
  }

  WholeBoard whole;
  int most_stops;
  Bound bound{whole.propagator, whole.cells};
  std::vector<Variable> variables = variables_of(whole.propagator.board);
};

Lines routes_in_slices(const Board& board, int most_stops, Random& random, int& pauses) {
  WholeBoard whole(board);
  TreeSearch search(whole.propagator, whole.cells);
  search.begin();
  Lines found;
  for (TreeSearch::Outcome outcome{}; outcome != TreeSearch::Outcome::exhausted;) {
    outcome = search.run(most_stops, random.between(0, 2000));
    pauses += outcome == TreeSearch::Outcome::paused ? 1 : 0;
    if (outcome != TreeSearch::Outcome::found) continue;
    const Route route =
        read_route(board, [&](Variable each) { return whole.network.values(each); });
    if (route.has_start()) found.insert(line_of(route));
  }
  return found;
}

}  // namespace

TEST_CASE("undoing a decision leaves no trace of it") {
  Random random(1);
  int conflicts = 0;
  for (const auto& [board, route] : sample_of(known_routes(scaled(10)))) {
    CAPTURE(board_text(board));
    // Both follow the route, but one first strays from it at each step.
    Driven straight(board, route.rolls() + 1);
    Driven straying(board, route.rolls() + 1);
    const Domains truth = values_of(board, route);
    std::vector<Variable> order = variables_of(board);
    random.shuffle(order);
    for (const Variable variable : order) {
      Network& network = straying.whole.network;
      if (!network.is_open(variable)) continue;
      const Network::Mark mark = network.mark();
      bool is_alive = straying.decide({variable, ~Values{truth[variable]}});
      for (int depth = random.below(20); is_alive && depth > 0; --depth) {
        const Variable other = random.pick(order);
        is_alive = straying.decide({other, lowest_of(network.values(other))});
      }
      conflicts += is_alive ? 0 : 1;
      network.undo(mark);
      REQUIRE(straying.decide({variable, truth[variable]}));
      REQUIRE(straight.decide({variable, truth[variable]}));
      REQUIRE((straying.state() == straight.state()));
    }
  }
  CHECK(conflicts > scaled(500));
}

TEST_CASE("a search that is paused and resumed at random finds each route once") {
  Options roll;
  roll.engine = Engine::roll;
  int pauses = 0;
  for (int seed = 0; seed < scaled(400); ++seed) {
    Random random(seed);
    const Board board =
        seed % 10 == 0 ? winnable_lattice(16, 16, seed).board : varied_board(seed, 11);
    const int least_rolls = answer_of(solve(board, roll));
    if (least_rolls < 1) continue;
    const int most_stops = random.chance(40) ? any_number_of_stops : least_rolls + random.below(5);
    Lines expected;
    Counting counting;
    counting.on_route = [&](const Route& route) {
      if (route.rolls() < most_stops) expected.insert(line_of(route));
    };
    count_routes(board, roll, counting);
    CAPTURE(seed, board_text(board), most_stops);
    REQUIRE(routes_in_slices(board, most_stops, random, pauses) == expected);
  }
  CHECK(pauses > scaled(1000));
}

TEST_CASE("the order search agrees with the oracle in a corner of a large grid of obstacles") {
  Options options;
  options.engine = Engine::order;
  for (int seed = 0; seed < scaled(300); ++seed) {
    const Board small = varied_board(seed, 9);
    const Board walled_in = board_empty_where(64, 64, [&](int row, int column) {
      return small.contains({row, column}) && small.is_empty(small.cell_at({row, column}));
    });
    CAPTURE(board_text(small));
    REQUIRE(answer_of(solve(walled_in, options)) == brute_force(small));
  }
}

}  // namespace game::testing
