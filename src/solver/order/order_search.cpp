#include "solver/order/order_search.hpp"

#include <algorithm>
#include <utility>

#include "puzzle/colours.hpp"

namespace game {
namespace {

constexpr std::array<Values, 2> each_endpoint{{the_start, the_end}};

// Regions are halved until each has about a quarter of the candidates of one colour. The limit is a
// little above that, as a cut is seldom even. Larger regions leave too little of the board under
// the strict rules, and smaller ones repeat too much work.
constexpr int percent_in_a_region = 35;
constexpr int cells_of_a_region_never_halved = 24;
constexpr int most_cells_of_a_region = 512;

// These weights make a unit of work take about the same time as elsewhere.
constexpr int work_of_the_rules = 2000;
constexpr int work_of_a_miss = 10;
constexpr int propagators_in_the_work_to_build = 3;

// Cuts a region across its longer side, so that the halves are compact and hold about equally many
// of its two or more `cells`.
std::array<Task::Region, 2> halves_of(const std::vector<Position>& cells, int colour) {
  Box box{cells.front(), cells.front()};
  for (const Position cell : cells) box = hull(box, {cell, cell});
  int Position::*const line = box.height() >= box.width() ? &Position::row : &Position::column;
  Table<int, int> cells_in_line(box.last.*line + 1);
  for (const Position cell : cells) ++cells_in_line[cell.*line];
  int cut = box.first.*line;
  for (int before = cells_in_line[cut];
       cut + 1 < box.last.*line && 2 * before + cells_in_line[cut + 1] < size_of(cells);)
    before += cells_in_line[++cut];
  std::array<Task::Region, 2> halves{{{box, colour}, {box, colour}}};
  halves[0].box.last.*line = cut;
  halves[1].box.first.*line = cut + 1;
  return halves;
}

}  // namespace

OrderSearch::OrderSearch(const Board& board, const Prunings& prunings, const Presolve& presolve,
                         const Starts& starts, TaskQueue& tasks, Collector& collector, Pacer& pacer)
    : board_(board),
      prunings_(prunings),
      presolve_(presolve),
      starts_(starts),
      tasks_(tasks),
      collector_(collector),
      pacer_(pacer) {}

void OrderSearch::build() {
  rules_ = std::make_unique<RuleCache>(prunings_);
  propagator_ = std::make_unique<Propagator>(
      board_, Box::whole(board_), [&](Cell cell) { return presolve_.may_be_endpoint(cell); },
      prunings_, *rules_, pacer_);
  own_work_ +=
      work_of_the_rules + propagators_in_the_work_to_build * Propagator::work_to_build(board_);
  const std::vector<Cell> cells = board_.empty_cells();
  for (const Cell cell : cells) {
    if (presolve_.may_be_endpoint(cell)) candidates_.push_back(cell);
    if (!presolve_.must_try_start(cell))
      propagator_->network.narrow(Variables::of(cell), ~the_start);
  }
  propagator_->endpoints.require(an_endpoint);
  if (!propagator_->propagate()) return;
  search_ = std::make_unique<TreeSearch>(*propagator_, cells);
  root_ = propagator_->network.mark();

  const int of_one_colour = size_of(candidates_) / (Colours(board_).balanced() ? 2 : 1);
  largest_region_ =
      std::min(most_cells_of_a_region,
               std::max(cells_of_a_region_never_halved, of_one_colour * percent_in_a_region / 100));
}

void OrderSearch::drop() {
  own_work_ = work();
  conflicts_ = conflicts();
  has_task_ = false;
  search_.reset();
  propagator_.reset();
  rules_.reset();
}

void OrderSearch::run(std::int64_t budget) {
  if (!propagator_) build();
  const std::int64_t pause_at = work() + budget;
  while (work() < pause_at) {
    if (has_task_) {
      if (continue_task(pause_at - work())) return;
    } else if (tasks_.take(task_)) {
      begin_task();
    } else {
      return;
    }
  }
}

void OrderSearch::begin_task() {
  if (!search_ || !confine_endpoints()) return tasks_.finish(task_);
  if (divide_task()) return;
  search_->begin();
  has_task_ = true;
}

// False if the rules show that the task's regions hold no route.
bool OrderSearch::confine_endpoints() {
  propagator_->network.undo(root_);
  for (const Cell cell : candidates_) {
    Values allowed = passed_through;
    for (std::size_t which = 0; which < 2; ++which) {
      const Task::Region& region = task_.regions[which];
      if (region.box.contains(board_.position_of(cell)) && region.colour != 1 - board_.colour(cell))
        allowed |= each_endpoint[which];
    }
    propagator_->network.narrow(Variables::of(cell),
                                starts_.is_ruled_out(cell) ? allowed & ~the_start : allowed);
  }
  own_work_ += size_of(candidates_);
  const bool is_consistent = propagator_->propagate();
  if (!is_consistent) ++conflicts_;
  return is_consistent;
}

// Replaces the task by two smaller ones, unless its regions are small enough.
bool OrderSearch::divide_task() {
  std::array<Task, 2> parts{{task_, task_}};
  if (task_.regions[0].colour == Task::either_colour) {
    // The colour of the start decides the colour of the end.
    const Colours colours(board_);
    for (const int colour : {0, 1}) {
      Task& part = parts[static_cast<std::size_t>(colour)];
      part.regions[0].colour = colour;
      part.regions[1].colour = colours.end_colour(colour);
    }
  } else {
    std::array<std::vector<Position>, 2> cells;
    propagator_->endpoints.for_each_candidate([&](Variable cell, Values endpoint) {
      cells[endpoint == the_start ? 0 : 1].push_back(board_.position_of(Variables::cell_of(cell)));
    });
    const std::size_t larger = cells[0].size() >= cells[1].size() ? 0 : 1;
    if (size_of(cells[larger]) <= largest_region_) return false;
    const std::array<Task::Region, 2> halves =
        halves_of(cells[larger], task_.regions[larger].colour);
    parts[0].regions[larger] = halves[0];
    parts[1].regions[larger] = halves[1];
  }
  for (Task& part : parts) part.share /= 2;
  tasks_.divide(parts);
  return true;
}

// True if it has offered a route.
bool OrderSearch::continue_task(std::int64_t budget) {
  // A route has one more stop than it has rolls, so the rolls to beat are the most stops allowed.
  const int rolls_to_beat = collector_.rolls_to_beat();
  const TreeSearch::Outcome outcome =
      search_->run(rolls_to_beat == too_many_rolls ? any_number_of_stops : rolls_to_beat, budget);
  if (outcome == TreeSearch::Outcome::exhausted) {
    has_task_ = false;
    tasks_.finish(task_);
  }
  if (outcome != TreeSearch::Outcome::found) return false;
  own_work_ += board_.grid_size() / 2;
  const Route route =
      read_route(board_, [&](Variable variable) { return propagator_->network.values(variable); });
  if (route.has_start()) collector_.offer(route, Part::order_search);
  return route.has_start();
}

std::int64_t OrderSearch::work() const {
  if (!propagator_) return own_work_;
  return own_work_ + work_of_a_miss * rules_->misses() +
         (search_ ? search_->work() : propagator_->network.work());
}

void OrderSearch::report(Progress& progress) const {
  progress.work.order_search = work();
  progress.work.conflicts = conflicts();
  const double of_own_task = has_task_ ? task_.share * search_->share_searched() : 0;
  progress.searched = std::max(progress.searched, tasks_.share_finished() + of_own_task);
}

}  // namespace game
