#include "solver/large/stage.hpp"

#include <stdexcept>

#include "puzzle/colours.hpp"
#include "solver/large/lister.hpp"
#include "solver/large/parallel.hpp"

namespace game {
namespace {

// A level of the game takes about a hundred units of work for each cell. Far more is a sign of
// ground that probing cannot settle.
std::int64_t budget_for(const std::vector<Position>& cells) {
  return 20000 + 2000 * std::int64_t{size_of(cells)};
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

bool LargeBoardStage::applies() const {
  return options_.prunings.stage &&
         (options_.engine == Engine::both || options_.engine == Engine::order) &&
         cells_ >= std::max(2, options_.staging.least_cells);
}

void LargeBoardStage::report(Result& result) const {
  result.work.stage = work_;
  if (settled_cells_ == 0) return;
  result.settled = static_cast<double>(settled_cells_) / (board_.height() * board_.width());
}

void LargeBoardStage::minimise(Pacer& pacer) {
  const Colours colours(board_);
  if (options_.prunings.colours)
    premises_.endpoint_colours = {{colours.may_start_or_end_on(0), colours.may_start_or_end_on(1)}};
  caches_of_threads_.resize(static_cast<std::size_t>(std::max(1, options_.threads)));
  lay_sectors();
  if (premises_.fixed_start != no_cell) {
    const Position start = board_.position_of(premises_.fixed_start);
    add_window({start, start});
  }

  finding_ = solve_under_premises(pacer);
  while (premises_.windows.size() < 2) {
    const bool has_grown = finding_.kind == Finding::contradiction
                               ? find_window(finding_.place, pacer)
                               : find_window_of_both(pacer);
    if (!has_grown) {
      settled_cells_ = 0;
      return;
    }
    finding_ = solve_under_premises(pacer);
  }
}

// Probing never looks at the number of rolls, so what it has settled holds for every route.
void LargeBoardStage::list(const std::function<void(const Route&)>& each, Pacer& pacer) {
  minimise(pacer);
  if (!has_both_windows() || finding_.kind != Finding::fine) return;
  Lister lister(context_for(0, pacer), settled_);
  is_listing_ = lister.find_patterns(options_.staging.most_bytes_of_patterns);
  if (is_listing_) return lister.list(each);
  finding_.kind = Finding::given_up;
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
  if (finding.kind == Finding::fine) finding = probe_components(pacer);
  if (finding.kind != Finding::fine) return finding;
  Minimiser minimiser(context_for(0, pacer), settled_);
  finding = minimiser.run();
  route_ = minimiser.route();
  cycles_repaired_ += minimiser.cycles_repaired();
  return finding;
}

Finding LargeBoardStage::probe_sectors(Pacer& pacer) {
  run_jobs(sectors_.size(), options_, pacer, [&](int number, int thread, Pacer& own_pacer) {
    if (!sectors_[number].is_probed) probe_sector(sectors_[number], context_for(thread, own_pacer));
    return sectors_[number].finding.kind == Finding::fine;
  });
  for (const Sector& sector : sectors_) {
    if (sector.finding.kind != Finding::fine) return sector.finding;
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
    sector.finding = {Finding::contradiction, patch.trouble()};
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
  if (patch.has_run_out_of_budget()) sector.finding.kind = Finding::given_up;
}

Finding LargeBoardStage::probe_components(Pacer& pacer) {
  settled_ = by_sectors_;
  for (const Component& component : open_components(board_, settled_, pacer)) {
    if (!Patch::fits(component.box)) return {Finding::given_up};
    Patch patch(context_for(0, pacer), component.box);
    patch.load(settled_);
    const bool is_consistent = patch.probe(component.cells, budget_for(component.cells));
    if (!is_consistent) return {Finding::contradiction, patch.trouble()};
    patch.store(component.box, settled_);
  }
  return {};
}

// This uses nothing that was settled elsewhere, because that rests on premises outside the box.
bool LargeBoardStage::is_contradictory(Box box, Values only_endpoint, Pacer& pacer) {
  Patch patch(context_for(0, pacer), box);
  if (only_endpoint != 0) patch.require_only(only_endpoint);
  const std::vector<Position> cells = empty_places(board_, box);
  return !patch.probe(cells, budget_for(cells)) ||
         patch.search(cells, budget_for(cells) / 4, [](int /*stops*/) { return -1; }) ==
             Patch::Verdict::contradictory;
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

// With two windows the premise is proved, so what follows from it holds for every route.
void LargeBoardStage::hand_over(Presolve& presolve, Incumbent& incumbent, Pacer& pacer) const {
  // After a list, as after a contradiction, no route is left to find.
  if (is_listing_ || finding_.kind == Finding::contradiction)
    return presolve.rule_out_routes_under(too_many_rolls);
  if (finding_.kind == Finding::fine) {
    incumbent.offer(route_);
    return presolve.rule_out_routes_under(route_.rolls());
  }
  for (const Cell cell : board_.empty_cells()) {
    pacer.step();
    if (!premises_.may_be_endpoint(board_.position_of(cell))) presolve.rule_out_endpoint(cell);
  }
  Table<int, std::uint8_t> known(settled_.size());
  for (int variable = 0; variable < known.size(); ++variable)
    known[variable] = settled_[static_cast<Variable>(variable)];
  presolve.set_known_values(std::move(known));
}

}  // namespace game
