#include "cli/search.hpp"

#include <algorithm>
#include <mutex>
#include <thread>

#include "cli/status_line.hpp"
#include "io/write/text_writer.hpp"
#include "solver/loss.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

std::string percent(double share) { return std::to_string(static_cast<int>(100 * share)) + "%"; }

std::string best_text(const Result& so_far) {
  return so_far.has_route ? "best so far " + count_of(so_far.route.rolls(), "roll")
                          : "no route yet";
}

std::string searched_text(const Result& so_far) {
  if (so_far.searched == 0 && so_far.settled > 0)
    return percent(so_far.settled) + " of the board settled";
  return percent(so_far.searched) + " searched";
}

Options options_for(const Board& board, const Request& request) {
  Options options = request.options;
  options.threads = request.threads.value_or(1);
  // A person at a terminal who has waited half a second gets every core. Scripts and judges keep
  // one thread, so that they get the same route every time.
  if (!request.threads && system::is_terminal(system::standard_error)) {
    options.threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    options.may_start_threads = [waited = Stopwatch()] { return waited.seconds() >= 0.5; };
  }
  if (!request.from) return options;
  options.opening = request.from->route_on(board);
  const Replay played = replay(board, options.opening);
  if (played.verdict != Verdict::wins && played.verdict != Verdict::cells_left)
    throw Failure("--from: " + fault_text(options.opening, played, request.from->dialect));
  return options;
}

}  // namespace

Counted search_with_progress(const Board& board, const Request& request, const Stopwatch& stopwatch,
                             const std::function<void(const Route&)>& on_route) {
  if (stopwatch.says_stop()) return {};
  const bool counts = request.count || request.all;
  StatusLine status;
  long long routes = 0;
  // Any of the solver's threads may report a route.
  std::mutex mutex;
  Counting counting;
  counting.most = request.most.value_or(counting.most);
  counting.on_route = [&](const Route& route) {
    const std::lock_guard<std::mutex> lock(mutex);
    ++routes;
    if (!on_route) return;
    status.wipe();
    on_route(route);
  };
  Options options = options_for(board, request);
  // --all does not print the minimum, so the solver need not prove it.
  options.any_route = options.any_route || request.all;
  options.keep_going = [&](const Result& so_far) {
    const std::lock_guard<std::mutex> lock(mutex);
    const std::string found = counts ? count_of(routes, "route") + " so far" : best_text(so_far);
    status.update(counts ? "counting" : "searching", found + ", " + searched_text(so_far));
    return !stopwatch.says_stop();
  };
  Counted found =
      counts ? count_routes(board, options, counting) : Counted{solve(board, options), {}};
  if (request.from && request.explain && found.result.status == Status::impossible)
    found.result.loss = find_loss(board, options);
  return found;
}

std::string why_stopped(const Result& result, const Request& request) {
  if (!result.out_of_memory) return Stopwatch::stop().what();
  if (request.threads > 1)
    return "out of memory; each thread needs its own, so use fewer --threads";
  const Engine engine = request.options.engine;
  if (engine == Engine::sweep)
    return "the board is too wide or too open for the sweep; use --engine all";
  return engine == Engine::order ? "out of memory; --engine roll needs less"
                                 : "out of memory while solving a board";
}

}  // namespace game
