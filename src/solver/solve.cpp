#include "solver/solve.hpp"

#include "solver/joint_search.hpp"

namespace game {

Result solve(const Board& board, const Options& options) {
  JointSearch search(board, options);
  while (!search.is_over()) {
    search.run_slice();
    if (!search.is_over() && options.keep_going && !options.keep_going(search.result())) break;
  }
  return search.result();
}

}  // namespace game
