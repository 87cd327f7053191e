#include "setter/boards/unique.hpp"

#include <algorithm>
#include <new>

#include "base/failure.hpp"
#include "setter/boards/coil.hpp"
#include "setter/boards/ground.hpp"
#include "solver/count.hpp"

namespace game {
namespace {

bool has_one_route(const Board& board) {
  Options options;
  options.any_route = true;
  Counting counting;
  counting.most = 2;
  const Counted counted = count_routes(board, options, counting);
  // To skip this board would make the seed's board depend on the machine's memory.
  if (counted.result.out_of_memory) throw std::bad_alloc();
  return counted.count.routes == 1;
}

// At first, half of the cells must be empty. The demand falls with each attempt, because a long
// thin board with one route never has so many.
bool has_enough_cells(const Board& board, int attempt) {
  const int cells = board.height() * board.width();
  const int empty = board.count_empty_cells();
  return empty > 10 * cells / (20 + attempt) && (empty > 1 || cells == 1);
}

void add_obstacles(Board& board, int count, Random& random) {
  for (; count > 0 && board.count_empty_cells() > 1; --count)
    board.set_empty(random.pick(board.empty_cells()), false);
}

// Makes boards until one has exactly one route, as about half of them do at all but the smallest
// sizes. The solver is asked only how many routes there are, so its methods cannot change the
// result.
template <typename Make>
Board unique_board(int height, int width, std::uint64_t seed, Make make) {
  if (std::min(height, width) < 3 && height * width > 1) {
    throw Failure(
        "--unique needs 3 rows and 3 columns or more, because on a narrower board a second route "
        "always begins where the first one ends");
  }
  constexpr int plain_attempts = 100;
  Random random(seed);
  for (int attempt = 0;; ++attempt) {
    Board board = make(random);
    // The smallest boards come out too open to have only one route, so they get more obstacles.
    if (attempt >= plain_attempts) add_obstacles(board, attempt % 3, random);
    if (has_enough_cells(board, attempt) && has_one_route(board)) return board;
  }
}

}  // namespace

Board unique_planted_board(int height, int width, std::uint64_t seed) {
  return unique_board(height, width, seed, [&](Random& random) {
    // Without a few obstacles to begin with, many seeds would give the same small board.
    Board ground = empty_board(height, width);
    add_obstacles(ground, std::min(5, height * width / 10), random);
    return plant(ground, random.between(12, 30), random).board;
  });
}

Board unique_coil_board(int height, int width, std::uint64_t seed) {
  return unique_board(height, width, seed, [&](Random& random) {
    return coil_board(height, width, random.next()).board;
  });
}

}  // namespace game
