#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/order/tree_search.hpp"
#include "solver/presolve/presolve.hpp"

namespace game {

// A part of the order search, which any thread can take up: the routes whose start and end lie in
// two given regions, and within those, what a path leaves to be searched.
struct Task {
  // A region is the cells of a box that have one colour, or either.
  struct Region {
    Box box;
    int colour;
  };
  enum : int { either_colour = 2 };

  static Task whole(const Board& board) {
    const Region everywhere{Box::whole(board), either_colour};
    return {{{everywhere, everywhere}}, {}, 1};
  }
  double share_left() const { return share * game::share_left(path); }

  // The region of the start, and that of the end.
  std::array<Region, 2> regions;
  TreeSearch::Path path;
  // The share of all the pairs of regions that this pair makes up.
  double share;
};

// Searches for a route with no ball at all. It asks, of each two neighbouring cells, which is
// covered earlier and whether the ball steps between them. The start is just one more unknown, so a
// pattern that cannot occur is rejected once, and not once for every start.
//
// The rules allow much more at the start and the end than at other cells. So the search first
// decides which part of the board holds each of them, and can then apply the strict rules
// everywhere else. Each pair of regions is a task. The good routes may all lie in one task, and the
// bound is weak until they are found, so the search visits the tasks by turns.
class OrderSearch {
 public:
  // The board must have two or more empty cells, and the presolve must be complete.
  OrderSearch(const Board& board, const Prunings& prunings, const Presolve& presolve,
              Incumbent& incumbent, Pacer& pacer);

  // Works for about `budget`, or until it finds a route that beats the incumbent. It takes tasks
  // from the back of `waiting`, and puts an unfinished one at the front when its visit is over.
  void run(std::vector<Task>& waiting, std::int64_t budget);
  // Whether it is in the middle of a visit.
  bool is_busy() const { return is_busy_; }
  // Moves a part of the task that it is visiting to `waiting`, if it can.
  void share_task(std::vector<Task>& waiting);
  double share_left() const {
    return is_busy_ ? task_.share * game::share_left(search_->path()) : 0;
  }

  static std::int64_t work_to_build(const Board& board) {
    constexpr int work_of_the_rules = 2000;
    return work_of_the_rules + 3 * Propagator::work_to_build(board);
  }
  std::int64_t work() const;
  std::int64_t conflicts() const { return conflicts_ + (search_ ? search_->conflicts() : 0); }

 private:
  void begin_visit(std::vector<Task>& waiting);
  bool confine_endpoints();
  bool divide_task(std::vector<Task>& waiting);
  void continue_visit(std::vector<Task>& waiting, std::int64_t budget);

  const Board& board_;
  Incumbent& incumbent_;
  RuleCache rules_;
  Propagator propagator_;
  // There is no search if the rules alone leave no route.
  std::unique_ptr<TreeSearch> search_;
  Network::Mark root_{};
  std::vector<Cell> candidates_;
  int largest_region_ = 0;
  Task task_{};
  bool is_busy_ = false;
  std::int64_t visit_ends_at_ = 0;
  std::int64_t own_work_ = work_to_build(board_);
  std::int64_t conflicts_ = 0;
};

}  // namespace game
