#include "support/oracle.hpp"

#include "io/write/text_writer.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

std::vector<Options> each_engine(Options options = {}) {
  std::vector<Options> engines;
  for (const Engine engine : all_engines) {
    options.engine = engine;
    engines.push_back(options);
  }
  return engines;
}

int require_agreement(const Board& board, const std::vector<Options>& variants) {
  const int expected = brute_force(board);
  for (std::size_t variant = 0; variant < variants.size(); ++variant) {
    const int answer = answer_of(solve(board, variants[variant]));
    if (answer == expected) continue;
    CAPTURE(board_text(board), variant);
    REQUIRE(answer == expected);
  }
  return expected;
}

// Compares all the boards of this size, and returns how many are winnable.
int compare_every_board(int height, int width, const std::vector<Options>& variants) {
  int winnable = 0;
  for (unsigned bits = 0; bits < 1U << (height * width); ++bits) {
    Board board(height, width);
    for (int i = 0; i < height * width; ++i) {
      board.set_empty(board.cell_at({i / width + 1, i % width + 1}), ((bits >> i) & 1U) != 0);
    }
    if (require_agreement(board, variants) >= 0) ++winnable;
  }
  return winnable;
}

void compare_varied_boards(int count, int largest, const std::vector<Options>& variants) {
  int winnable = 0;
  for (int seed = 0; seed < count; ++seed) {
    if (require_agreement(varied_board(seed, largest), variants) >= 0) ++winnable;
  }
  CHECK(winnable >= count / 2);
  CHECK(count - winnable >= count / 10);
}

}  // namespace

TEST_CASE("the oracle gives the answers that can be worked out on paper") {
  CHECK(brute_force(parse_board(sample)) == 10);
  CHECK(brute_force(parse_board(ring)) == 4);
  CHECK(brute_force(parse_board("3 2 .. .. ..")) == 3);
  CHECK(brute_force(parse_board("1 1 .")) == 0);
  CHECK(brute_force(parse_board("1 1 *")) == -1);
  CHECK(brute_force(parse_board("1 3 .*.")) == -1);
}

TEST_CASE("each engine agrees with the oracle on every board up to 4x4") {
  for (int height = 1; height <= (is_sanitized ? 3 : 4); ++height) {
    for (int width = 1; width <= 4; ++width) {
      CHECK(compare_every_board(height, width, each_engine()) >= height * width);
    }
  }
}

TEST_CASE("each engine agrees with the oracle on thousands of larger boards") {
  compare_varied_boards(scaled(4000), 10, each_engine());
}

TEST_CASE("switching off any one pruning changes no answer") {
  for (const auto pruning : all_prunings) {
    Options options;
    options.prunings.*pruning = false;
    options.schedule = slices_of(10);
    CHECK(compare_every_board(3, 3, each_engine(options)) > 0);
    compare_varied_boards(scaled(500), largest_side_for(options.prunings, 8), each_engine(options));
  }
}

// The order search is hopeless without the face rules, but the sweep is not.
TEST_CASE("without the face rules, the cell rule alone gives the oracle's answers") {
  Options options;
  options.engine = Engine::sweep;
  options.prunings = no_prunings();
  compare_varied_boards(scaled(2000), 6, {options});
  options.engine = Engine::order;
  CHECK(compare_every_board(is_sanitized ? 2 : 3, 5, {options}) > 0);
  compare_varied_boards(scaled(3000), 4, {options});
}

TEST_CASE("each pruning is reached, and the answer is the same without it") {
  for (const auto pruning : all_prunings) {
    const int enough = is_sanitized ? 1 : 5;
    int reached = 0;
    for (int seed = 0; seed < 200 && reached < enough; ++seed) {
      const Trial trial = trial_of(pruning, seed);
      CAPTURE(board_text(trial.board));
      const Result with = solve(trial.board, trial.with);
      const Result without = solve(trial.board, trial.without);
      REQUIRE(answer_of(with) == brute_force(trial.board));
      REQUIRE(answer_of(without) == answer_of(with));
      reached += with.work.total() == without.work.total() ? 0 : 1;
    }
    CAPTURE(std::find(all_prunings.begin(), all_prunings.end(), pruning) - all_prunings.begin());
    CHECK(reached == enough);
  }
}

TEST_CASE("switching off every pruning changes no answer") {
  Options options;
  options.prunings = no_prunings();
  for (const auto pruning : all_prunings) CHECK_FALSE(options.prunings.*pruning);
  CHECK(compare_every_board(3, 4, each_engine(options)) > 0);
  compare_varied_boards(scaled(300), largest_side_for(options.prunings, 7), each_engine(options));
  options.engine = Engine::both;
  compare_varied_boards(scaled(300), 7, {options});
}

TEST_CASE("the searches hand over to each other without changing an answer") {
  std::vector<Options> variants(3);
  variants[0].schedule = slices_of(1);
  variants[1].schedule = slices_of(7);
  variants[2].schedule = slices_of(60);
  compare_varied_boards(scaled(2000), 9, variants);

  const Work work = solve(parse_board(sample), variants[0]).work;
  CHECK(work.roll_search > 0);
  CHECK(work.order_search > 0);
  CHECK(solve(parse_board(read_file(project_path("samples/game24.in"))), variants[0]).work.sweep >
        0);
}

}  // namespace game::testing
