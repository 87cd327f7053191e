#include "solver/portfolio/schedule.hpp"

#include <algorithm>

#include "solver/presolve/matching.hpp"

namespace game {
namespace {

// A slice is this fraction of the work done, up to a few milliseconds' worth, so a stop is prompt.
constexpr std::int64_t slices_in_the_work_done = 8;
constexpr std::int64_t longest_slice = 200000;

// After its head start, a hopeless roll search gets only enough work not to starve.
constexpr std::int64_t rate_of_a_hopeless_roll_search = 64;

// The order search has a task for each pair of regions, so with very many possible endpoints it
// seldom finishes. Its rate rises by one for each so many of them.
constexpr std::int64_t endpoints_for_each_rate = 1000;
constexpr std::int64_t highest_rate_of_the_order_search = 32;

// The stage settles a level of the game for well under this much work for each cell, which no
// search can match. So it is charged only for what it spends beyond that.
constexpr std::int64_t work_of_a_settled_cell = 150;
// Where the roll search is hopeful the board is mostly open ground, which the stage seldom settles.
constexpr std::int64_t rate_of_the_stage_in_open_ground = 5;
// This much work for each cell is enough to settle a level, or to find a flaw that leaves no route.
// After that the stage pays a higher rate, or is ended if the board is not large.
constexpr std::int64_t short_try_for_each_cell = 300;
constexpr std::int64_t rate_of_the_stage_after_its_try = 3;

// The sweep can guess how much work it will need, and the searches cannot. So the searches are
// given this fraction of the guess to finish first, and then the sweep runs on to its end.
constexpr std::int64_t fraction_of_the_forecast = 4;
// Round an island the guess is many times too high, because the diagrams of open ground soon stop
// growing. So beyond this much work, the searches are given a far smaller fraction.
constexpr std::int64_t long_lead_of_the_searches = 4000000;
constexpr std::int64_t fraction_of_a_large_forecast = 200;
// Until then the sweep goes on slowly, because its guess gets better with each row. Its rate rises
// by one for each so much work in the guess, so it gets few turns in wide open ground.
constexpr std::int64_t lowest_rate_of_the_sweep = 2;
constexpr std::int64_t highest_rate_of_the_sweep = 32;
constexpr std::int64_t forecast_for_each_rate = 200000000;
// The guess leaves out the way back, which can be the longest part. So after a few seconds of the
// sweep, the searches are given this fraction of its further work.
constexpr std::int64_t work_of_a_long_sweep = 200000000;
constexpr std::int64_t fraction_of_a_long_sweep = 4;

}  // namespace

Part Schedule::next_part(const Standing& standing) const {
  Part next = Part::none;
  for (int number = 0; number < count_of_parts; ++number) {
    const auto part = static_cast<Part>(number);
    if (has_turns_left(part, standing) &&
        (next == Part::none || charge_of(part, standing) < charge_of(next, standing)))
      next = part;
  }
  return next;
}

std::int64_t Schedule::next_slice(const Work& done) const {
  return std::min(longest_slice, first_slice + done.total() / slices_in_the_work_done);
}

bool Schedule::has_turns_left(Part part, const Standing& standing) {
  const Progress& progress = standing.progress;
  return standing.can_run[static_cast<std::size_t>(part)] &&
         (part != Part::stage || progress.relies_on_stage ||
          progress.work.stage < short_try_for_each_cell * standing.empty_cells);
}

std::int64_t Schedule::charge_of(Part part, const Standing& standing) const {
  const Progress& progress = standing.progress;
  const Work& work = progress.work;
  // The roll search goes first, for about as long as the matching will take. The easiest boards
  // need no more.
  const std::int64_t first_turn =
      first_slice + std::int64_t{Matching::work_per_cell} * standing.empty_cells;
  switch (part) {
    case Part::roll_search: {
      const bool is_cheap =
          progress.is_roll_search_hopeful || work.roll_search < first_turn + head_start;
      return work.roll_search * (is_cheap ? 1 : rate_of_a_hopeless_roll_search);
    }
    case Part::stage: {
      const std::int64_t rate =
          progress.is_roll_search_hopeful ? rate_of_the_stage_in_open_ground : 1;
      const std::int64_t unsettled = work.stage - work_of_a_settled_cell * progress.settled_cells;
      const std::int64_t after_its_try = unsettled - short_try_for_each_cell * standing.empty_cells;
      return std::max(progress.relies_on_stage ? first_turn : work_of_an_easy_board,
                      std::max(rate * unsettled, rate_of_the_stage_after_its_try * after_its_try));
    }
    case Part::matching:
      return std::max(first_turn, work.matching - head_start);
    case Part::order_search: {
      const std::int64_t rate = std::min(highest_rate_of_the_order_search,
                                         1 + standing.possible_endpoints / endpoints_for_each_rate);
      const std::int64_t work_to_build = work_to_build_a_cell * standing.grid_size;
      return std::max(head_start, rate * std::max(work.order_search, work_to_build));
    }
    case Part::sweep: {
      const std::int64_t forecast = progress.forecast_of_the_sweep;
      const std::int64_t rate = std::min(
          highest_rate_of_the_sweep, lowest_rate_of_the_sweep + forecast / forecast_for_each_rate);
      const std::int64_t lead =
          std::min(forecast / fraction_of_the_forecast,
                   long_lead_of_the_searches + forecast / fraction_of_a_large_forecast);
      const std::int64_t overrun = std::max<std::int64_t>(0, work.sweep - work_of_a_long_sweep);
      return std::max(work_of_an_easy_board, std::min(rate * work.sweep, lead)) +
             overrun / fraction_of_a_long_sweep;
    }
    case Part::none:
      break;
  }
  return 0;
}

}  // namespace game
