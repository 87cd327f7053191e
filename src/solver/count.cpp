#include "solver/count.hpp"

#include <mutex>
#include <set>

#include "solver/portfolio/portfolio.hpp"
#include "solver/portfolio/race.hpp"
#include "solver/remainder.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

// Adds up the routes that the workers find, on any thread.
class Tally {
 public:
  Tally(const Board& board, const Remainder& rest, const Counting& counting)
      : board_(board), rest_(rest), counting_(counting), race_(counting.most_bytes_remembered) {}

  // The route from an orbit's leader stands for its images too (see symmetries.hpp).
  Worker::Part take(const Route& route, Worker::Part finder, const Symmetries& symmetries) {
    const std::lock_guard<std::mutex> lock(mutex_);
    if (symmetries.is_leader(route.start) && race_.accept(route, finder)) {
      for (const Route& image : symmetries.images_of(route)) add(rest_.with_opening(image));
    }
    return race_.winner();
  }

  bool is_full() {
    const std::lock_guard<std::mutex> lock(mutex_);
    return count_.routes >= counting_.most;
  }

  // The portfolio has given all its routes away, so its result needs the best of them back.
  Result with_routes(Result result) {
    result = rest_.with_opening(result);
    const std::lock_guard<std::mutex> lock(mutex_);
    if (count_.routes == 0) return result;
    const bool is_complete = result.status != Status::stopped && count_.routes < counting_.most;
    result.status = is_complete ? Status::solved : Status::stopped;
    result.has_route = true;
    result.route = best_;
    result.refutation = {};
    return result;
  }

  // The workers must have ended.
  Count count() const {
    Count count = count_;
    for (const Cell start : starts_) count.starts.push_back(board_.position_of(start));
    return count;
  }

 private:
  void add(const Route& route) {
    if (count_.routes >= counting_.most) return;
    if (count_.routes++ == 0 || route.rolls() < best_.rolls()) {
      best_ = route;
      count_.shortest = 0;
    }
    if (route.rolls() == best_.rolls()) ++count_.shortest;
    starts_.insert(board_.cell_at(route.start));
    if (counting_.on_route) counting_.on_route(route);
  }

  const Board& board_;
  const Remainder& rest_;
  const Counting& counting_;
  std::mutex mutex_;
  Race race_;
  Count count_;
  Route best_;
  std::set<Cell> starts_;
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
  Tally tally(board, rest, counting);
  Options of_rest = options;
  of_rest.keep_going = [&](const Result& so_far) {
    return !tally.is_full() &&
           (!options.keep_going || options.keep_going(tally.with_routes(so_far)));
  };
  const auto take = [&](const Route& route, Worker::Part finder, const Symmetries& symmetries) {
    return tally.take(route, finder, symmetries);
  };
  const Result result = run_portfolio(rest.board(), of_rest, rest.start(), take);

  Counted counted{tally.with_routes(result), tally.count()};
  counted.count.complete = counted.result.status != Status::stopped;
  if (tally.is_full() && !options.any_route) go_on_to_the_minimum(board, options, counted);
  return counted;
}

}  // namespace game
