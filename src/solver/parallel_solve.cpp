#include "solver/parallel_solve.hpp"

#include <atomic>
#include <future>
#include <optional>
#include <system_error>

#include "solver/exchange.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

class Team {
 public:
  Team(const Board& board, const Options& options, int seats)
      : board_(board), options_(options), seats_(seats), exchange_(board, seats) {}
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  // The futures then wait for their threads, also when an exception passes through.
  ~Team() { done_ = true; }

  Result solve() {
    JointSearch search(board_, options_, {0, seats_});
    // An easy board is over before a thread could start.
    const std::int64_t work_alone = 100 * options_.first_slice;
    bool is_alone = true;
    while (!search.is_over() && !done_) {
      if (is_alone && search.work().total() >= work_alone) {
        is_alone = false;
        start_helpers();
      }
      search.run_slice();
      exchange_.trade(0, search);
      if (!search.is_over() && options_.keep_going && !options_.keep_going(search.result())) break;
    }
    done_ = true;

    std::optional<Result> proved;
    for (std::future<Result>& helper : helpers_) {
      Result result = helper.get();
      if (result.status != Status::stopped) proved = std::move(result);
    }
    exchange_.trade(0, search);
    Result result = proved ? std::move(*proved) : search.result();
    result.work = exchange_.work();
    return result;
  }

 private:
  void start_helpers() {
    try {
      for (int seat = 1; seat < seats_; ++seat) {
        helpers_.push_back(std::async(std::launch::async, [this, seat] { return help(seat); }));
      }
    } catch (const std::system_error&) {
      // The system allows no more threads. Any one search is complete, so the rest will do.
      return;
    }
  }

  Result help(int seat) {
    try {
      JointSearch search(board_, options_, {seat, seats_});
      while (!search.is_over() && !done_) {
        search.run_slice();
        exchange_.trade(seat, search);
      }
      done_ = true;
      return search.result();
    } catch (...) {
      done_ = true;
      throw;
    }
  }

  const Board& board_;
  const Options& options_;
  int seats_;
  Exchange exchange_;
  std::atomic<bool> done_{false};
  std::vector<std::future<Result>> helpers_;
};

}  // namespace

Result parallel_solve(const Board& board, const Options& options, int threads) {
  return threads > 1 ? Team(board, options, threads).solve() : solve(board, options);
}

}  // namespace game
