#include "setter/unique.hpp"

#include <algorithm>
#include <new>

#include "base/failure.hpp"
#include "solver/count/count.hpp"

namespace game {
namespace {

bool has_one_route(const Board& board) {
  Options options;
  options.any_route = true;
  Counting counting;
  counting.most = 2;
  const Counted counted = count_routes(board, options, counting);
  // Passing on to the next board would give the seed another one.
  if (counted.result.out_of_memory) throw std::bad_alloc();
  return counted.count.routes == 1;
}

}  // namespace

// About half the boards of either family have one route, at any size but the smallest. The solver
// is asked only how many routes there are, so how it finds them cannot change which board is taken.
Board unique_board(WinnableFamily family, int height, int width, std::uint64_t seed) {
  if (std::min(height, width) < 3 && height * width > 1) {
    throw Failure(
        "--unique needs 3 rows and 3 columns or more: on a narrower board, wherever a route ends, "
        "another begins");
  }
  constexpr int plain_attempts = 100;
  Random random(seed);
  for (int attempt = 0;; ++attempt) {
    Board board = family(height, width, random.next()).board;
    // The smallest boards come too open to have only one.
    for (int extra = attempt < plain_attempts ? 0 : attempt % 3;
         extra > 0 && board.count_empty_cells() > 0; --extra)
      board.set_empty(random.pick(board.empty_cells()), false);
    if (2 * board.count_empty_cells() > height * width && has_one_route(board)) return board;
  }
}

}  // namespace game
