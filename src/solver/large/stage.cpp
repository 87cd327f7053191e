#include "solver/large/stage.hpp"

#include <stdexcept>

#include "puzzle/colours.hpp"
#include "solver/large/islands.hpp"
#include "solver/large/lister.hpp"
#include "solver/large/parallel.hpp"

namespace game {
namespace {

// A level of the game takes about a hundred units of work for each cell. Far more is a sign of
// ground that probing cannot settle.
std::int64_t budget_for(const std::vector<Position>& cells) {
  constexpr std::int64_t work_for_any_box = 20000;
  constexpr std::int64_t work_for_each_cell_of_a_box = 2000;
  return work_for_any_box + work_for_each_cell_of_a_box * size_of(cells);
}

// An endpoint shows as a contradiction within a few cells, or across one large face.
constexpr int widest_margin_of_a_window = 70;

std::vector<Position> empty_places(const Board& board, Box box) {
  std::vector<Position> places;
  for_each_place(box, [&](Position place) {
    if (board.is_empty(board.cell_at(place))) places.push_back(place);
  });
  return places;
}

}  // namespace

LargeBoardStage::LargeBoardStage(const Board& board, const Options& options, Cell fixed_start)
    : options_(options),
      board_(board),
      premises_{board, options.prunings, {}, fixed_start, {{true, true}}} {
  if (options.staging.sector_side < 1 || options.staging.sector_margin < 0) {
    throw std::invalid_argument("a sector needs a side of 1 or more, and a margin of 0 or more");
  }
}

Finding::Kind LargeBoardStage::minimise(Pacer& pacer) {
  const Colours colours(board_);
  if (options_.prunings.colours)
    premises_.endpoint_colours = {{colours.may_start_or_end_on(0), colours.may_start_or_end_on(1)}};
  caches_of_threads_.resize(static_cast<std::size_t>(std::max(1, options_.threads)));
  lay_sectors();
  if (premises_.fixed_start != no_cell) {
    const Position start = board_.position_of(premises_.fixed_start);
    add_window({start, start});
  } else if (islands_need_too_many_endpoints(pacer)) {
    return Finding::contradictory;
  }

  Finding finding = solve_under_premises(pacer);
  while (!has_both_windows()) {
    const bool has_grown = finding.kind == Finding::contradictory
                               ? find_window(finding.place, pacer)
                               : find_window_of_both(pacer);
    if (!has_grown) return Finding::unknown;
    finding = solve_under_premises(pacer);
  }
  return finding.kind;
}

// Probing never looks at the number of rolls, so what it has settled holds for every route.
Finding::Kind LargeBoardStage::list(const std::function<void(const Route&)>& each, Pacer& pacer) {
  const Finding::Kind of_shortest = minimise(pacer);
  if (of_shortest != Finding::consistent) return of_shortest;
  Lister lister(context_for(0, pacer), settled_);
  if (!lister.find_patterns(options_.staging.most_bytes_of_patterns)) return Finding::unknown;
  lister.list(each);
  return Finding::consistent;
}

Context LargeBoardStage::context_for(int thread, Pacer& pacer) {
  std::unique_ptr<RuleCache>& cache = caches_of_threads_[static_cast<std::size_t>(thread)];
  if (!cache) cache = std::make_unique<RuleCache>(options_.prunings);
  return {premises_, *cache, work_, pacer};
}

void LargeBoardStage::lay_sectors() {
  by_sectors_ = Domains(Variables::count(board_));
  const int side = options_.staging.sector_side;
  const int rows = (board_.height() + side - 1) / side;
  const int columns = (board_.width() + side - 1) / side;
  const auto corner = [&](int row, int column) {
    return Position{row * board_.height() / rows, column * board_.width() / columns};
  };
  for_each_place({{1, 1}, {rows, columns}}, [&](Position sector) {
    const Position before = corner(sector.row - 1, sector.column - 1);
    const Box core{{before.row + 1, before.column + 1}, corner(sector.row, sector.column)};
    sectors_.push_back({core, with_margin(core, options_.staging.sector_margin, board_)});
  });
}

Finding LargeBoardStage::solve_under_premises(Pacer& pacer) {
  settled_ = {};
  Finding finding = probe_sectors(pacer);
  if (finding.kind == Finding::consistent) finding = probe_components(pacer);
  if (finding.kind != Finding::consistent) return finding;
  Minimiser minimiser(context_for(0, pacer), settled_);
  finding = minimiser.run();
  route_ = minimiser.route();
  cycles_repaired_ += minimiser.cycles_repaired();
  return finding;
}

Finding LargeBoardStage::probe_sectors(Pacer& pacer) {
  run_jobs(sectors_.size(), options_, pacer, [&](int number, int thread, Pacer& own_pacer) {
    if (!sectors_[number].is_probed) probe_sector(sectors_[number], context_for(thread, own_pacer));
    return sectors_[number].finding.kind == Finding::consistent;
  });
  for (const Sector& sector : sectors_) {
    if (sector.finding.kind != Finding::consistent) return sector.finding;
  }
  return {};
}

void LargeBoardStage::probe_sector(Sector& sector, const Context& context) {
  Patch patch(context, sector.box);
  const std::vector<Position> cells =
      empty_places(board_, with_margin(sector.core, options_.staging.sector_margin / 2, board_));
  const bool is_consistent = patch.probe(cells, budget_for(cells));
  sector.is_probed = true;
  if (!is_consistent) {
    sector.finding = {Finding::contradictory, patch.trouble()};
    return;
  }
  patch.store(sector.core, by_sectors_);
  for_each_place(sector.core, [&](Position place) {
    const Values across =
        by_sectors_[Variables::of(board_.cell_at(place)) + Variables::of_right_edge];
    const Values down =
        by_sectors_[Variables::of(board_.cell_at(place)) + Variables::of_lower_edge];
    if (!has_several(across) && !has_several(down)) ++sector.settled_cells;
  });
  settled_cells_ += sector.settled_cells;
  if (patch.has_run_out_of_budget()) sector.finding.kind = Finding::unknown;
}

Finding LargeBoardStage::probe_components(Pacer& pacer) {
  settled_ = by_sectors_;
  for (const Component& component : open_components(board_, settled_, pacer)) {
    if (!Patch::fits(component.box)) return {Finding::unknown};
    Patch patch(context_for(0, pacer), component.box);
    patch.load(settled_);
    const bool is_consistent = patch.probe(component.cells, budget_for(component.cells));
    if (!is_consistent) return {Finding::contradictory, patch.trouble()};
    patch.store(component.box, settled_);
  }
  return {};
}

// This uses nothing that was settled elsewhere, because that rests on premises outside the box.
bool LargeBoardStage::is_contradictory(Box box, Values only_endpoint, Pacer& pacer) {
  Patch patch(context_for(0, pacer), box);
  if (only_endpoint != 0) patch.require_only(only_endpoint);
  const std::vector<Position> cells = empty_places(board_, box);
  const std::int64_t budget = budget_for(cells);
  if (!patch.probe(cells, budget)) return true;
  // An endpoint allows much more, so a box with one gets a longer search.
  constexpr int short_searches_in_a_budget = 4;
  constexpr int budgets_of_a_long_search = 2;
  const std::int64_t for_the_search =
      only_endpoint == 0 ? budget / short_searches_in_a_budget : budgets_of_a_long_search * budget;
  return patch.search(cells, for_the_search, [](int /*stops*/) { return -1; }).kind ==
         Finding::contradictory;
}

// Probing is slow in open ground, so the islands are tried as windows before any sector. A box that
// is contradictory with no endpoint, and also with only the end, must hold the start. No other box
// can then hold it, and the same goes for the end.
bool LargeBoardStage::islands_need_too_many_endpoints(Pacer& pacer) {
  Values placed = 0;
  for (const Box box : island_boxes(board_)) {
    if (!is_contradictory(box, 0, pacer)) continue;
    if (has_both_windows()) return true;
    add_window(box);
    Values needed = 0;
    for (const Values endpoint : {the_start, the_end})
      needed |= is_contradictory(box, an_endpoint - endpoint, pacer) ? endpoint : 0;
    if ((needed & placed) != 0 || (needed == an_endpoint && has_both_windows())) return true;
    if (needed == an_endpoint) add_window(box);
    placed |= needed;
  }
  return false;
}

// Grows a box round the hint until it is contradictory on its own, and makes that box a window.
bool LargeBoardStage::find_window(Position hint, Pacer& pacer) {
  for (int radius = 1; radius <= widest_margin_of_a_window; radius += radius / 2 + 1) {
    Box window = with_margin({hint, hint}, radius, board_);
    if (!is_contradictory(window, 0, pacer)) continue;
    // Probing is slow where endpoints are allowed, so it pays to trim each side.
    for (int cut = radius / 2; cut >= 2; cut /= 2) {
      for (const Box change :
           {Box{{cut, 0}, {}}, Box{{0, cut}, {}}, Box{{}, {cut, 0}}, Box{{}, {0, cut}}}) {
        const Box smaller{
            {window.first.row + change.first.row, window.first.column + change.first.column},
            {window.last.row - change.last.row, window.last.column - change.last.column}};
        if (meet(smaller, window) && is_contradictory(smaller, 0, pacer)) window = smaller;
      }
    }
    add_window(window);
    return true;
  }
  return false;
}

// This looks for a box that holds both endpoints, when there is one window and no contradiction.
// The window holds one endpoint. If the other lay outside some box round the window, that box would
// hold the start alone or the end alone. So if both of those are contradictory, the box holds the
// two.
bool LargeBoardStage::find_window_of_both(Pacer& pacer) {
  for (int margin = 0; !premises_.windows.empty() && margin <= widest_margin_of_a_window;
       margin = 2 * margin + 2) {
    const Box box = with_margin(premises_.windows.front(), margin, board_);
    if (!is_contradictory(box, the_start, pacer) || !is_contradictory(box, the_end, pacer))
      continue;
    add_window(box);
    return true;
  }
  return false;
}

void LargeBoardStage::add_window(Box window) {
  premises_.windows.push_back(window);
  for (Sector& sector : sectors_) {
    if (!meet(sector.box, window)) continue;
    settled_cells_ -= sector.settled_cells;
    sector = {sector.core, sector.box};
  }
}

}  // namespace game
