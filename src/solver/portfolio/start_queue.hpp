#pragma once

#include "solver/roll/roll_search.hpp"
#include "solver/share.hpp"

namespace game {

// Takes the roll search through the starts.
class StartQueue {
 public:
  StartQueue(const Board& board, const Prunings& prunings, const Presolve& presolve,
             Incumbent& incumbent, Share share);

  // Goes on until it has done about `budget` more work, or has found a better route. True once no
  // route can beat the incumbent.
  bool run(std::int64_t budget);

  double share_searched() const {
    return starts_.empty() ? 1 : static_cast<double>(starts_done_) / size_of(starts_);
  }
  int deepest() const { return search_.deepest(); }
  void report(Work& work) const;

 private:
  bool shares_starts_;
  Incumbent& incumbent_;
  RollSearch search_;
  std::vector<Cell> starts_;
  std::size_t starts_done_ = 0;
};

}  // namespace game
