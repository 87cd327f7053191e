#include "solver/solve.hpp"

#include "solver/portfolio/helpers.hpp"

namespace game {

Result solve(const Board& board, const Options& options) {
  Worker worker(board, options);
  const auto helpers =
      options.threads > 1 ? std::make_unique<Helpers>(board, options, worker) : nullptr;
  worker.run([&] {
    return (!helpers || helpers->trade()) &&
           (!options.keep_going || options.keep_going(worker.result()));
  });
  return helpers ? helpers->finish() : worker.result();
}

}  // namespace game
