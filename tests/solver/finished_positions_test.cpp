// The table of finished positions must skip only what has no completion, and must keep independent
// choices from multiplying the work.

#include "setter/boards/generators.hpp"
#include "solver/solve.hpp"
#include "support/choices.hpp"
#include "support/known_routes.hpp"
#include "support/lists.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

// Searches every position to the end with no limit, and so learns its fewest stops. The table is
// told of each position that it has no completion with fewer, and must never claim more than that.
class Audit {
 public:
  // With `is_hash_constant`, the keys alone must tell positions apart. A planted error overstates
  // what each position has shown by so many stops.
  Audit(const Board& board, bool is_hash_constant, int planted_error = 0)
      : whole_(board),
        variables_(variables_of(board)),
        is_hash_constant_(is_hash_constant),
        planted_error_(planted_error) {
    if (is_alive()) fewest_stops(0);
  }

  int hits = 0;
  int faults = 0;

 private:
  bool is_alive() { return settle(whole_.propagator, bound_, 2 * size_of(whole_.cells)); }

  int fewest_stops(std::size_t next) {  // NOLINT(misc-no-recursion)
    Network& network = whole_.network;
    while (next < variables_.size() && !network.is_open(variables_[next])) ++next;
    if (next == variables_.size()) return count_stops();
    const int least_stops = bound_.least_stops();
    int fewest = too_many_rolls;
    const Network::Mark mark = network.mark();
    for (Values rest = network.values(variables_[next]); rest != 0; rest -= lowest_of(rest)) {
      network.narrow(variables_[next], lowest_of(rest));
      if (is_alive()) fewest = std::min(fewest, fewest_stops(next + 1));
      network.undo(mark);
    }
    check_and_remember(fewest == too_many_rolls ? fewest : fewest - least_stops);
    return fewest;
  }

  int count_stops() const {
    const auto values_of = [&](Variable edge) { return whole_.network.values(edge); };
    return static_cast<int>(std::count_if(whole_.cells.begin(), whole_.cells.end(), [&](Cell cell) {
      return is_certain_stop(whole_.propagator.variables, cell, values_of);
    }));
  }

  // The best completion exceeds the bound by `excess`, which is too_many_rolls if there is none.
  void check_and_remember(int excess) {
    const std::uint32_t hash = is_hash_constant_ ? 1 : table_.update_hash(0, 0);
    if (table_.recall(hash, excess)) ++faults;
    if (table_.recall(hash, excess - 1)) ++hits;
    table_.remember(hash, excess - 1 + planted_error_);
  }

  WholeBoard whole_;
  std::vector<Variable> variables_;
  bool is_hash_constant_;
  int planted_error_;
  Bound bound_{whole_.propagator, whole_.cells, true, true};
  FinishedPositions table_{whole_.propagator};
};

Options order_search_alone(bool has_table) {
  Options options;
  options.engine = Engine::order;
  options.prunings.stage = false;
  options.prunings.finished_positions = has_table;
  return options;
}

}  // namespace

TEST_CASE("the table recalls a position only if it has no completion within the limit") {
  int hits = 0;
  for (int seed = 0; seed < scaled(1000); ++seed) {
    const Board board =
        seed % 2 == 0 ? varied_board(seed / 2, 9) : winnable_lattice(12, 12, seed).board;
    if (board.count_empty_cells() < 2 || !WholeBoard(board).is_consistent) continue;
    CAPTURE(board_text(board));
    const Audit audit(board, seed % 5 == 0);
    REQUIRE(audit.faults == 0);
    hits += audit.hits;
  }
  CHECK(hits > scaled(500));
}

TEST_CASE("the audit of the table catches a planted error") {
  const Board board = row_of_choices(3);
  CHECK(Audit(board, false).faults == 0);
  CHECK(Audit(board, false, 1).faults > 0);
}

TEST_CASE("on hard boards where the table has hits, it changes no minimum and no list") {
  std::int64_t change_in_conflicts = 0;
  for (const std::string name : sample_of<const char*>({"frontier-4", "frontier-3", "hunted-3a"})) {
    CAPTURE(name);
    const Board board = stored_board(name);
    const Listed with = listed(board, order_search_alone(true));
    const Listed without = listed(board, order_search_alone(false));
    CHECK(with.lines == without.lines);
    CHECK(answer_of(solve(board, order_search_alone(true))) == answer_of(without.counted.result));
    change_in_conflicts +=
        with.counted.result.work.conflicts - without.counted.result.work.conflicts;
  }
  // A hit also changes what the branching learns, so on these boards it may gain or lose.
  CHECK(change_in_conflicts != 0);
}

TEST_CASE("independent choices far from a core that has no route do not multiply the work") {
  const Board core = oriented(stored_board("hunted-10b"), 1);
  const Result with_16 = solve(row_of_choices(16, core), order_search_alone(true));
  const Result with_32 = solve(row_of_choices(32, core), order_search_alone(true));
  CHECK(with_16.refutation.cause == Cause::exhausted);
  CHECK(with_32.refutation.cause == Cause::exhausted);
  // Sixteen more rooms make 65,536 times as many ways to reach the core.
  CHECK(with_32.work.total() < 8 * with_16.work.total());

  Options no_table = order_search_alone(false);
  no_table.keep_going = [&](const Result& so_far) {
    return so_far.work.total() < 8 * with_16.work.total();
  };
  CHECK(solve(row_of_choices(16, core), no_table).status == Status::stopped);
}

}  // namespace game::testing
