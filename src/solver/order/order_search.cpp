#include "solver/order/order_search.hpp"

#include <algorithm>
#include <utility>

#include "puzzle/colours.hpp"

namespace game {
namespace {

constexpr std::array<Values, 2> each_endpoint{{the_start, the_end}};

// Cuts a region across its longer side, so that the halves are compact and hold about equally many
// of its two or more `cells`.
std::array<Task::Region, 2> halves_of(std::vector<Position> cells, int colour) {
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
                         Incumbent& incumbent, Pacer& pacer)
    : board_(board),
      incumbent_(incumbent),
      rules_(prunings),
      propagator_(
          board, Box::whole(board), [&](Cell cell) { return presolve.may_be_endpoint(cell); },
          prunings, rules_, pacer) {
  const std::vector<Cell> cells = board.empty_cells();
  for (const Cell cell : cells) {
    if (presolve.may_be_endpoint(cell)) candidates_.push_back(cell);
    if (!presolve.must_try_start(cell)) propagator_.network.narrow(Variables::of(cell), ~the_start);
  }
  for (Variable variable{}; index_of(variable) < presolve.known_values().size();
       variable = variable + 1)
    propagator_.network.narrow(variable, presolve.known_values()[index_of(variable)]);
  propagator_.endpoints.require(an_endpoint);
  if (!propagator_.propagate()) return;
  search_ = std::make_unique<TreeSearch>(propagator_, cells, true, prunings);
  root_ = propagator_.network.mark();

  // Regions are halved until each has about a quarter of the candidates of one colour. The limit is
  // a little above that, as a cut is seldom even. Larger regions leave too little of the board
  // under the strict rules, and smaller ones repeat too much work.
  const int of_one_colour = size_of(candidates_) / (Colours(board).balanced() ? 2 : 1);
  largest_region_ = std::min(512, std::max(24, of_one_colour * 35 / 100));
}

void OrderSearch::run(std::vector<Task>& waiting, std::int64_t budget) {
  if (!search_) return waiting.clear();
  const std::int64_t pause_at = work() + budget;
  const int rolls_to_beat = incumbent_.rolls_to_beat();
  while (work() < pause_at && incumbent_.rolls_to_beat() == rolls_to_beat) {
    if (is_busy_) {
      continue_visit(waiting, pause_at - work());
    } else if (waiting.empty()) {
      return;
    } else {
      begin_visit(waiting);
    }
  }
}

void OrderSearch::begin_visit(std::vector<Task>& waiting) {
  const std::int64_t work_before = work();
  task_ = std::move(waiting.back());
  waiting.pop_back();
  if (!confine_endpoints() || (task_.path.empty() && divide_task(waiting))) return;
  search_->begin(task_.path);
  is_busy_ = true;
  // Visits grow longer, and each is long enough to pay for its beginning.
  visit_ends_at_ = work() + std::max(work() / 8, 20 * (work() - work_before));
}

// False if the rules show that the task's regions hold no route.
bool OrderSearch::confine_endpoints() {
  propagator_.network.undo(root_);
  for (const Cell cell : candidates_) {
    Values allowed = passed_through;
    for (std::size_t which = 0; which < 2; ++which) {
      const Task::Region& region = task_.regions[which];
      if (region.box.contains(board_.position_of(cell)) && region.colour != 1 - board_.colour(cell))
        allowed |= each_endpoint[which];
    }
    propagator_.network.narrow(Variables::of(cell),
                               incumbent_.is_ruled_out(cell) ? allowed & ~the_start : allowed);
  }
  own_work_ += size_of(candidates_);
  const bool is_consistent = propagator_.propagate();
  if (!is_consistent) ++conflicts_;
  return is_consistent;
}

// Replaces the task by two smaller ones, unless its regions are small enough.
bool OrderSearch::divide_task(std::vector<Task>& waiting) {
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
    propagator_.endpoints.for_each_candidate([&](Variable cell, Values endpoint) {
      cells[endpoint == the_start ? 0 : 1].push_back(board_.position_of(Variables::cell_of(cell)));
    });
    const std::size_t larger = cells[0].size() >= cells[1].size() ? 0 : 1;
    if (size_of(cells[larger]) <= largest_region_) return false;
    const std::array<Task::Region, 2> halves =
        halves_of(cells[larger], task_.regions[larger].colour);
    parts[0].regions[larger] = halves[0];
    parts[1].regions[larger] = halves[1];
  }
  for (Task& part : parts) {
    part.share /= 2;
    waiting.push_back(part);
  }
  return true;
}

void OrderSearch::continue_visit(std::vector<Task>& waiting, std::int64_t budget) {
  // A route has one more stop than it has rolls, so the rolls to beat are the most stops allowed.
  const TreeSearch::Outcome outcome =
      search_->run(incumbent_.rolls_to_beat(), std::min(budget, visit_ends_at_ - work()));
  if (outcome == TreeSearch::Outcome::exhausted) {
    is_busy_ = false;
  } else if (outcome == TreeSearch::Outcome::found) {
    own_work_ += board_.grid_size() / 2;
    Route route =
        read_route(board_, [&](Variable variable) { return propagator_.network.values(variable); });
    if (route.has_start()) incumbent_.offer(std::move(route));
  } else if (work() >= visit_ends_at_) {
    task_.path = search_->path();
    waiting.insert(waiting.begin(), std::move(task_));
    is_busy_ = false;
  }
}

void OrderSearch::share_task(std::vector<Task>& waiting) {
  if (!is_busy_) return;
  Task part{task_.regions, search_->split(), task_.share};
  if (!part.path.empty()) waiting.push_back(std::move(part));
}

std::int64_t OrderSearch::work() const {
  constexpr int work_of_a_miss = 10;
  return own_work_ + work_of_a_miss * rules_.misses() +
         (search_ ? search_->work() : propagator_.network.work());
}

}  // namespace game
