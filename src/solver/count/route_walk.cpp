#include "solver/count/route_walk.hpp"

#include <set>
#include <utility>

#include "sat/enumerator.hpp"
#include "solver/portfolio/memory.hpp"
#include "solver/portfolio/stage_turns.hpp"

namespace game {
namespace {

// No search finds a route twice, but two may find the same one. So while they race, the routes are
// remembered. If those fill their room, the search that has found the most begins again alone, and
// skips them.
class Walk {
 public:
  Walk(const Board& board, Options options, Cell fixed_start, Share share,
       const std::function<bool(const Route&)>& each)
      : board_(board),
        options_(std::move(options)),
        fixed_start_(fixed_start),
        is_ours_(board.grid_size(), no),
        each_(each) {
    // These two would end the search at a route.
    options_.any_route = false;
    options_.prunings.square_bound = false;
    if (share.workers > 1) options_.threads = 1;
    const std::vector<Cell> cells = board.empty_cells();
    std::int64_t rank = 0;
    for (const Cell cell : cells)
      is_ours_[cell] = rank++ * share.workers / size_of(cells) == share.number ? yes : no;
  }

  Result run() {
    Result race = run_searches();
    if (!is_memory_full() || !wants_more_ || race.status != Status::stopped) return race;
    earlier_work_ = race.work;
    options_.engine = lead_of_roll_search_ > 0 ? Engine::roll : Engine::order;
    options_.prunings.probing = false;
    return run_searches();
  }

 private:
  Result run_searches() {
    LargeBoardStage stage(board_, options_, fixed_start_);
    Enumerator enumerator;
    Worker worker(board_, options_, fixed_start_);
    is_a_race_ = options_.engine == Engine::both || stage.applies();
    for (const Cell cell : board_.empty_cells()) {
      if (is_ours_[cell] == no) worker.incumbent().rule_out(cell);
    }
    const auto so_far = [&] {
      Result result = worker.result();
      stage.report(result);
      result.work += earlier_work_;
      if (enumerator.has_begun()) result.searched = enumerator.share_searched();
      return result;
    };
    const auto keep_going = [&] {
      take_route(worker, enumerator);
      wants_more_ = wants_more_ && options_.keep_going(so_far());
      return wants_more_ && !(is_a_race_ && is_memory_full());
    };
    const auto list = [&](Pacer& pacer) {
      const auto each = [&](const Route& route) {
        is_a_race_ = false;
        report(route);
        pacer.pause();
      };
      stage.list(each, pacer);
      // The order search will be built afresh. The race is still on, so its routes are remembered.
      if (stage.has_news()) enumerator = Enumerator();
    };

    const bool had_memory = with_memory_for(worker, [&] {
      if (!run_stage_in_turns(stage, list, worker, options_, keep_going)) return;
      // A run ends without a pause at a route of no rolls, and at the last route.
      do {
        worker.run(keep_going);
      } while (worker.incumbent().has_route() && keep_going());
    });
    wants_more_ = wants_more_ && had_memory;
    Result result = so_far();
    result.out_of_memory = !had_memory;
    if (!had_memory) result.status = Status::stopped;
    return result;
  }

  void take_route(Worker& worker, Enumerator& enumerator) {
    if (!worker.incumbent().has_route()) return;
    const bool is_by_rolls = worker.last_part() == Worker::Part::roll_search;
    if (!is_by_rolls) enumerator.pass_solution(*worker.cdcl());
    lead_of_roll_search_ += is_by_rolls ? 1 : -1;
    const Route route = worker.incumbent().take_route();
    // The order search hears of a ruled-out start only when it restarts.
    if (is_ours_[board_.cell_at(route.start)] == yes) report(route);
  }

  void report(const Route& route) {
    Key key{board_.cell_at(route.start), route.moves};
    if (remembered_.count(key) != 0) return;
    if (is_a_race_) {
      remembered_.insert(std::move(key));
      bytes_ += bytes_of_a_node + route.rolls();
    }
    wants_more_ = each_(route) && wants_more_;
  }

  // With a small first slice, the tests see it fill.
  bool is_memory_full() const { return bytes_ > bytes_per_first_slice * options_.first_slice; }

  using Key = std::pair<Cell, std::vector<Direction>>;
  enum : int { bytes_of_a_node = 100, bytes_per_first_slice = 4000 };

  const Board& board_;
  Options options_;
  Cell fixed_start_;
  Table<Cell, Flag> is_ours_;
  const std::function<bool(const Route&)>& each_;
  bool wants_more_ = true;
  bool is_a_race_ = true;
  std::set<Key> remembered_;
  std::int64_t bytes_ = 0;
  std::int64_t lead_of_roll_search_ = 0;
  Work earlier_work_;
};

}  // namespace

Result walk_routes(const Board& board, const Options& options, Cell fixed_start, Share share,
                   const std::function<bool(const Route&)>& each) {
  return Walk(board, options, fixed_start, share, each).run();
}

}  // namespace game
