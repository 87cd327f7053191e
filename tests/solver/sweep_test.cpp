// The sweep is compared with the oracle in oracle_test.cpp. These tests look at its parts.

#include "solver/sweep/sweep.hpp"

#include <map>

#include "bench/kinds.hpp"
#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/generators.hpp"
#include "setter/boards/ground.hpp"
#include "solver/collector.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/known_routes.hpp"
#include "support/lists.hpp"
#include "support/oracle.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

Options by_the_sweep() {
  Options options;
  options.engine = Engine::sweep;
  return options;
}

// This sweep has run to its end, with no help from the presolve.
struct Swept {
  explicit Swept(const Board& board, const Prunings& prunings = {})
      : sweep(board, Table<Cell, unsigned>(board.grid_size(), both_endpoints), prunings,
              usual_bytes_of_the_sweep) {
    while (!sweep.advance(too_many_rolls)) {
    }
  }
  int answer() const { return sweep.route().has_start() ? sweep.route().rolls() : -1; }

  Sweep sweep;
};

// Gives the lowest cost of any word of the cut that has these edges, whatever its notes are. It is
// -1 if there is no such word.
int cost_in(const Cut& cut, unsigned endpoints_above, const std::vector<unsigned>& edges) {
  std::map<int, int> reached;
  const Arc root = cut.roots.at(endpoints_above);
  if (root.node != no_words) reached[root.node] = root.cost;
  for (const unsigned edge : edges) {
    for (const auto& [node, cost] : std::exchange(reached, {})) {
      for (int letter = static_cast<int>(edge); letter < letters_in_all; letter += 4) {
        if ((cut.nodes.letters_of(node) >> letter & 1U) == 0) continue;
        const Arc arc = cut.nodes.arc(node, letter);
        int& lowest = reached.try_emplace(arc.node, cost + arc.cost).first->second;
        lowest = std::min(lowest, cost + arc.cost);
      }
    }
  }
  return reached.empty() ? -1 : reached.at(end_of_word);
}

// Counts the cuts that lack the route's word, or that give it more stops than it has above them.
int count_cuts_that_lose(const Sweep& sweep, const Board& board, const Route& route) {
  const Domains truth = values_of(board, route);
  const std::vector<Position> stops = replay(board, route).stops;
  int losses = 0;
  for (int row = 1; row <= board.height(); ++row) {
    std::vector<unsigned> edges;
    for (int column = 1; column <= board.width(); ++column) {
      const Cell cell = board.cell_at({row, column});
      const Values value = truth[Variables(board).edge(cell, Direction::down)];
      edges.push_back(((value & ~away_from(board.colour(cell))) != 0 ? runs_back : 0U) |
                      ((value & a_gap) != 0 ? is_gap : 0U));
    }
    const auto is_above = [&](Position place) { return place.row <= row; };
    const unsigned endpoints = (is_above(stops.front()) ? only_start : no_endpoint) |
                               (is_above(stops.back()) ? only_end : no_endpoint);
    const int cost = cost_in(sweep.cut_under(row), endpoints, edges);
    losses += cost < 0 || cost > std::count_if(stops.begin(), stops.end(), is_above) ? 1 : 0;
  }
  return losses;
}

// Walls, rings and nooks make faces that fork, nest and touch at their corners.
Board board_of_odd_shapes(int largest, Random& random) {
  const int height = random.between(4, largest);
  Board ground = empty_board(height, random.between(4, largest));
  for (int shapes = random.between(1, 3); shapes > 0; --shapes) {
    const int row = random.between(2, height - 1);
    Position place{row, random.between(2, ground.width() - 1)};
    for (int cells = random.between(1, 7); cells > 0 && ground.contains(place); --cells) {
      ground.set_empty(ground.cell_at(place), false);
      place.row += random.between(-1, 1);
      place.column += random.between(-1, 1);
    }
  }
  return random.chance(60) ? plant(ground, random.between(0, 2), random).board : ground;
}

using Words = std::map<std::vector<int>, int>;

Arc add_words(DiagramBuilder& builder, const Words& words) {
  Arc all{no_words, 0};
  for (const auto& [word, cost] : words) {
    Arc rest{end_of_word, cost};
    for (auto letter = word.rbegin(); letter != word.rend(); ++letter) {
      DiagramBuilder::Draft draft;
      builder.add(draft, *letter, rest);
      rest = builder.finish(draft);
    }
    all = all.node == no_words ? rest : builder.unite(all, rest);
  }
  return all;
}

}  // namespace

TEST_CASE("a union of diagrams has each word at its lower cost, and equal sets share one node") {
  Random random(1);
  for (int round = 0; round < scaled(300); ++round) {
    std::array<Words, 2> sets;
    Words both;
    for (Words& words : sets) {
      for (int count = random.between(1, 80); count > 0; --count)
        words[{random.below(4), random.below(3), random.below(2), random.below(4)}] =
            random.below(4);
      for (const auto& [word, cost] : words)
        both[word] = std::min(both.try_emplace(word, cost).first->second, cost);
    }
    DiagramBuilder builder(0, usual_bytes_of_the_sweep);
    const Arc first = add_words(builder, sets[0]);
    const Arc united = builder.unite(first, add_words(builder, sets[1]));
    REQUIRE(add_words(builder, both).node == united.node);
    Cut cut;
    builder.move_to(cut, {{united}});
    for (unsigned number = 0; number < 256; ++number) {
      const std::vector<unsigned> word{number % 4, number / 4 % 4, number / 16 % 4, number / 64};
      const auto known = both.find({word.begin(), word.end()});
      REQUIRE(cost_in(cut, 0, word) == (known == both.end() ? -1 : known->second));
    }
  }
}

TEST_CASE("the sweep agrees with the oracle round obstacles of every shape, with each rule off") {
  int winnable = 0;
  for (int seed = 0; seed < scaled(3000); ++seed) {
    Random random(seed);
    Prunings prunings;
    prunings.stepped_sides = seed % 4 != 0;
    prunings.faces = seed % 4 != 1;
    const Board board = board_of_odd_shapes(prunings.faces ? 9 : 6, random);
    if (board.count_empty_cells() < 2) continue;
    CAPTURE(seed, board_text(board));
    const Swept swept(board, prunings);
    REQUIRE(swept.answer() == brute_force(board));
    if (swept.answer() < 0) continue;
    REQUIRE(replay(board, swept.sweep.route()).verdict == Verdict::wins);
    ++winnable;
  }
  CHECK(winnable > scaled(1500));
}

TEST_CASE("every route of a small board keeps its word in every cut") {
  int routes = 0;
  for (int seed = 0; seed < scaled(600); ++seed) {
    Random random(seed);
    const Board board = seed % 2 == 0 ? varied_board(seed, 9) : board_of_odd_shapes(8, random);
    if (board.count_empty_cells() < 2) continue;
    CAPTURE(board_text(board));
    const Swept swept(board);
    for (const Route& route : every_route(board)) {
      REQUIRE(count_cuts_that_lose(swept.sweep, board, route) == 0);
      ++routes;
    }
  }
  CHECK(routes > scaled(2000));
}

TEST_CASE("a known route of a hard board keeps its word in every cut") {
  std::vector<Planted> known;
  for (const std::string name : {"frontier-3", "frontier-4", "frontier-6", "pillars-27"}) {
    known.push_back({stored_board(name), parse_route(read_file(project_path("tests/bench/boards/" +
                                                                            name + ".route")))});
  }
  for (int seed = 0; seed < scaled(20); ++seed) known.push_back(winnable_lattice(30, 30, seed));
  for (const auto& [board, route] : sample_of(known)) {
    CAPTURE(board_text(board));
    CHECK(count_cuts_that_lose(Swept(board).sweep, board, route) == 0);
  }
}

TEST_CASE("the audit of the cuts catches a sweep that may not start where the route does") {
  const Planted known = winnable_lattice(12, 12, 1);
  Table<Cell, unsigned> endpoints(known.board.grid_size(), both_endpoints);
  endpoints[known.board.cell_at(known.route.start)] = only_end;
  Sweep sweep(known.board, endpoints, {}, usual_bytes_of_the_sweep);
  while (!sweep.advance(too_many_rolls)) {
  }
  CHECK(count_cuts_that_lose(sweep, known.board, known.route) > 0);
}

TEST_CASE("a cut has no word with an endpoint above it that lies below it") {
  const Board board = empty_board(6, 2);
  Table<Cell, unsigned> endpoints(board.grid_size());
  for (int column = 1; column <= 2; ++column)
    endpoints[board.cell_at({6, column})] = both_endpoints;
  Sweep sweep(board, endpoints, {}, usual_bytes_of_the_sweep);
  while (!sweep.advance(too_many_rolls)) {
  }
  REQUIRE(sweep.route().has_start());
  for (int row = 1; row < 6; ++row) {
    for (const unsigned above : {no_endpoint, only_start, only_end, both_endpoints})
      CHECK((sweep.cut_under(row).roots.at(above).node != no_words) == (above == no_endpoint));
  }
}

TEST_CASE("the sweep lets no loop of steps close round a face") {
  for (const char* text : {"2 2 .. ..", "3 3 ... .*. ...", "3 4 .... .**. ...."}) {
    const Board ring = parse_board(text);
    CAPTURE(text);
    CHECK(Swept(ring).sweep.cut_under(ring.height()).roots[no_endpoint].node == no_words);
  }
}

TEST_CASE("the way back passes over cheaper candidates in which time runs in a cycle") {
  const auto has_cheaper_candidate = [](const Swept& swept, const Board& board) {
    const Arc candidates = swept.sweep.cut_under(board.height()).roots[both_endpoints];
    return candidates.node != no_words &&
           (swept.answer() < 0 || candidates.cost - 1 < swept.answer());
  };
  if (!is_sanitized) {
    const Board disc = parse_board(read_file(project_path("tests/bench/slow/disc.in")));
    const Swept swept(disc);
    CHECK(has_cheaper_candidate(swept, disc));
    CHECK(swept.answer() == 280);
    CHECK(replay(disc, swept.sweep.route()).verdict == Verdict::wins);
  }
  // Without the rule of stepped sides, small boards have such candidates too.
  Prunings loose;
  loose.stepped_sides = false;
  int with_cycles = 0;
  for (int seed = 0; seed < scaled(1500); ++seed) {
    Random random(seed);
    const Board board = nearly_empty_board(random.between(5, 8), 7, random.between(1, 4), random);
    CAPTURE(board_text(board));
    const Swept swept(board, loose);
    REQUIRE(swept.answer() == brute_force(board));
    with_cycles += has_cheaper_candidate(swept, board) ? 1 : 0;
  }
  CHECK(with_cycles > scaled(50));
}

TEST_CASE("the way back finds only a route that beats the best so far") {
  const Board board = parse_board(sample);
  for (const int rolls_to_beat : {10, 11}) {
    Sweep sweep(board, Table<Cell, unsigned>(board.grid_size(), both_endpoints), {},
                usual_bytes_of_the_sweep);
    while (!sweep.advance(rolls_to_beat)) {
    }
    CHECK(sweep.route().has_start() == (rolls_to_beat == 11));
  }
}

TEST_CASE("the sweep takes a long board either way round, up to its widest") {
  Options roll;
  roll.engine = Engine::roll;
  for (const int side : {widest_sweep - 1, widest_sweep}) {
    const Board board = planted_board(side, widest_sweep + 8, 1).board;
    for (const int orientation : {0, 1})
      CHECK(answer_of(solve(oriented(board, orientation), by_the_sweep())) ==
            answer_of(solve(board)));
  }
  const Result too_wide =
      solve(planted_board(widest_sweep + 1, widest_sweep + 1, 1).board, by_the_sweep());
  CHECK((too_wide.status == Status::stopped && too_wide.out_of_memory));
}

TEST_CASE("the sweep gives up at its budget of memory, and the searches go on") {
  const Board board = stored_board("frontier-2");
  const int answer = answer_of(solve(board));
  for (const std::int64_t bytes : {0, 30000, 300000}) {
    Options options = by_the_sweep();
    options.most_bytes_of_the_sweep = bytes;
    const Result alone = solve(board, options);
    CHECK((alone.status == Status::stopped && alone.out_of_memory && !alone.has_route));
    options.engine = Engine::all;
    const Result together = solve(board, options);
    CHECK((answer_of(together) == answer && !together.out_of_memory));
  }
}

TEST_CASE("the sweep stops promptly and claims nothing") {
  const Board board = parse_board(read_file(project_path("tests/bench/slow/outline-1.in")));
  std::int64_t last_work = 0;
  std::int64_t longest_slice = 0;
  Options options = by_the_sweep();
  options.keep_going = [&](const Result& so_far) {
    longest_slice =
        std::max(longest_slice, so_far.work.sweep - std::exchange(last_work, so_far.work.sweep));
    return so_far.work.sweep < scaled(20000000);
  };
  const Result result = solve(board, options);
  CHECK((result.status == Status::stopped && !result.has_route));
  CHECK(longest_slice < 1000000);
}

TEST_CASE("the sweep gets most turns on a hard lattice, and few in wide open ground") {
  const Work lattice = solve(stored_board("hunted-6a")).work;
  CHECK(lattice.sweep > lattice.total() / 2);
  const Work open = solve(island_board(56, 56, 1)).work;
  CHECK(open.sweep > 0);
  CHECK(open.sweep < open.total() / 8);
}

}  // namespace game::testing
