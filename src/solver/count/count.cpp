#include "solver/count/count.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "solver/count/route_walk.hpp"
#include "solver/parallel.hpp"
#include "solver/remainder.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

// Adds up what the walks of one board report, on any thread.
class Tally {
 public:
  Tally(const Board& board, const Counting& counting, int walks)
      : board_(board), counting_(counting), progress_(walks) {}

  // False once it has enough.
  bool add(const Route& route) {
    const std::lock_guard<std::mutex> lock(mutex_);
    if (is_full()) return false;
    if (count_.routes++ == 0 || route.rolls() < best_.rolls()) {
      best_ = route;
      count_.shortest = 0;
    }
    count_.shortest += route.rolls() == best_.rolls() ? 1 : 0;
    starts_.insert(board_.cell_at(route.start));
    if (counting_.on_route) counting_.on_route(route);
    return !is_full();
  }

  // Notes how far a walk has come. False once it has enough.
  bool note(int walk, const Result& so_far) {
    const std::lock_guard<std::mutex> lock(mutex_);
    progress_[walk] = so_far;
    return !is_full();
  }

  Result result() {
    const std::lock_guard<std::mutex> lock(mutex_);
    Result result{Status::stopped, count_.routes > 0, best_, {}, {}, progress_[0].settled};
    bool is_complete = !is_full();
    for (int walk = 0; walk < progress_.size(); ++walk) {
      result.work += progress_[walk].work;
      result.searched += progress_[walk].searched / progress_.size();
      result.out_of_memory = result.out_of_memory || progress_[walk].out_of_memory;
      // A walk has handed over its routes, so it ends with none left.
      is_complete = is_complete && progress_[walk].status == Status::impossible;
    }
    if (is_complete) result.status = result.has_route ? Status::solved : Status::impossible;
    if (result.status == Status::impossible) result.refutation = progress_[0].refutation;
    return result;
  }

  // When the walks are over.
  bool is_full() const { return count_.routes >= counting_.most; }
  Count count() const {
    Count count = count_;
    for (const Cell start : starts_) count.starts.push_back(board_.position_of(start));
    return count;
  }

 private:
  const Board& board_;
  const Counting& counting_;
  std::mutex mutex_;
  Count count_;
  Route best_;
  std::set<Cell> starts_;
  Table<int, Result> progress_;
};

void go_on_to_the_minimum(const Board& board, const Options& options, Counted& counted) {
  Result result = solve(board, options);
  result.work += counted.result.work;
  if (!result.has_route || result.route.rolls() > counted.result.route.rolls()) {
    result.has_route = true;
    result.route = counted.result.route;
  }
  if (result.route.rolls() < counted.result.route.rolls()) counted.count.shortest = 0;
  counted.result = result;
}

}  // namespace

Counted count_routes(const Board& board, const Options& options, const Counting& counting) {
  const Remainder rest(board, options.opening);
  // Threads divide the starts, or else the tiles of a large board.
  const bool divides_starts =
      rest.start() == no_cell && !LargeBoardStage(rest.board(), options, no_cell).applies();
  const int walks = divides_starts ? std::max(1, options.threads) : 1;
  Tally tally(board, counting, walks);
  const auto so_far = [&] {
    Result result = tally.result();
    result.opening = options.opening;
    return result;
  };

  // Not a Stop, which would end only the search that was running.
  struct Interrupted : std::exception {};
  Pacer pacer([&] {
    if (options.keep_going && !options.keep_going(so_far())) throw Interrupted();
  });
  try {
    run_jobs(walks, walks, pacer, [&](int walk, Pacer& own_pacer) {
      Options own = options;
      own.keep_going = [&](const Result& progress) {
        if (!tally.note(walk, progress)) return false;
        own_pacer.pause();
        return true;
      };
      const auto each = [&](const Route& route) { return tally.add(rest.with_opening(route)); };
      return tally.note(walk, walk_routes(rest.board(), own, rest.start(), {walk, walks}, each));
    });
  } catch (const Interrupted&) {
    // The tally has all that was found.
  }

  Counted counted{so_far(), tally.count()};
  counted.count.complete = counted.result.status != Status::stopped;
  if (tally.is_full() && !options.any_route) go_on_to_the_minimum(board, options, counted);
  return counted;
}

}  // namespace game
