#include "solver/sweep/way_back.hpp"

#include <algorithm>
#include <new>

namespace game {
namespace {

constexpr std::int64_t bytes_of_a_visit = 250;
constexpr std::int64_t steps_of_a_tile_laid = 2;
constexpr std::int64_t steps_of_a_closed_row = 60;
constexpr int usual_failed_states = 80;

unsigned letter_in(const std::string& word, int column) {
  return static_cast<unsigned char>(word[static_cast<std::size_t>(column)]);
}

}  // namespace

WayBack::WayBack(const Board& board, Tiles& tiles, const Table<int, Cut>& cuts,
                 std::int64_t most_bytes)
    : board_(board), tiles_(tiles), cuts_(cuts), bytes_left_(most_bytes) {
  const Arc candidates = cuts[board.height()].roots[both_endpoints];
  std::string blank(static_cast<std::size_t>(board.width()) + 1, 0);
  blank[0] = both_endpoints;
  if (candidates.node != no_words) add_visit(board.height(), blank, {0, candidates.cost, 0, 0, {}});
}

bool WayBack::advance(int rolls_to_beat) {
  while (total_ < waiting_.size() && waiting_[total_] == 0) ++total_;
  // A route has one more stop than it has rolls.
  if (total_ == waiting_.size() || total_ - 1 >= rolls_to_beat) return true;
  current_ = waiting_[total_];
  const Visit& visit = visits_[current_];
  waiting_[total_] = visit.next_waiting;
  ++steps_;
  if (positions_[visit.position].cut == 0) {
    read_route();
    return true;
  }
  if (visit.row.stops == positions_[visit.position].fewest_stops) lay_rows();
  return false;
}

void WayBack::lay_rows() {
  const Visit visit = visits_[current_];
  const std::string position = positions_[visit.position].text;
  std::size_t next = static_cast<std::size_t>(board_.width()) + 1;
  row_number_ = positions_[visit.position].cut;
  word_above_ = word_below_ = position.substr(0, next);
  links_below_ = {};
  for (int column = 1; column <= board_.width(); ++column) {
    if (!takes_links(row_number_, position, column)) continue;
    for (int shift = 0; shift <= board_.width(); shift += 8)
      links_below_[static_cast<std::size_t>(column)] |=
          Columns{static_cast<unsigned char>(position[next++])} << shift;
  }

  failed_states_ = Numbering(usual_failed_states);
  const unsigned endpoints = letter_in(position, 0);
  for (unsigned above = 0; above <= both_endpoints; ++above) {
    const Arc root = cuts_[row_number_ - 1].roots[above];
    if ((above & ~endpoints) != 0 || root.node == no_words) continue;
    word_above_[0] = static_cast<char>(above);
    lay_tiles(1, root.node, 0, endpoints - above, {visit.row.stops, root.cost, 0, 0, {}});
  }
}

// Tries every way to finish the row so that it fits the word below, and a word of the diagram
// above. False if there is none.
// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the row is long.
bool WayBack::lay_tiles(int column, int node, unsigned carry, unsigned owed, Row row) {
  if (column > board_.width()) {
    if (owed == no_endpoint) close_row(row);
    return owed == no_endpoint;
  }
  const std::uint64_t state = static_cast<std::uint64_t>(node) << 16U | carry << 2U | owed;
  if (failed_states_.has(state)) return false;
  steps_ += steps_of_a_tile_laid;

  const Cell cell = board_.cell_at({row_number_, column});
  const Nodes& nodes = cuts_[row_number_ - 1].nodes;
  const auto letter = static_cast<int>(letter_in(word_below_, column));
  bool can_finish = false;
  for (const Tile& tile : tiles_.of(cell, Heading::up).reading(carry, letter)) {
    if ((tile.endpoint & ~(owed & tiles_.endpoints_allowed_on(cell))) != 0 ||
        (nodes.letters_of(node) >> tile.letter & 1U) == 0)
      continue;
    const Arc arc = nodes.arc(node, tile.letter);
    word_above_[static_cast<std::size_t>(column)] = static_cast<char>(tile.letter);
    const Row longer{row.stops + (tile.is_stop ? 1 : 0), row.fewest_stops_above + arc.cost,
                     row.steps | ((tile.carry & is_gap) == 0 ? only_column(column) : 0),
                     row.runs_back | ((tile.carry & runs_back) != 0 ? only_column(column) : 0),
                     tile.endpoint == only_start ? cell : row.start};
    if (lay_tiles(column + 1, arc.node, tile.carry, owed - tile.endpoint, longer))
      can_finish = true;
  }
  if (!can_finish) failed_states_.number_of(state);
  return can_finish;
}

void WayBack::close_row(const Row& row) {
  // A row is charged even if it is not kept, so that the budget limits the time too.
  steps_ += steps_of_a_closed_row;
  bytes_left_ -= bytes_of_a_visit;
  if (bytes_left_ < 0) throw std::bad_alloc();

  Columns edges = 0;
  Columns ways_up = 0;
  for (int column = 1; column <= board_.width(); ++column) {
    const Cell cell = board_.cell_at({row_number_, column});
    if (board_.is_empty(cell) && board_.is_empty(cell + 1)) edges |= only_column(column);
    if ((letter_in(word_above_, column) & runs_back) != 0) ways_up |= only_column(column);
  }
  Reach reach(links_below_, edges & ~row.runs_back, row.runs_back << 1U);
  std::string position = word_above_;
  for (int column = 1; column <= board_.width(); ++column) {
    if (!reach.explore(column)) return;
    if (!takes_links(row_number_ - 1, word_above_, column)) continue;
    for (int shift = 0; shift <= board_.width(); shift += 8)
      position += static_cast<char>((reach.from(column) & ways_up) >> shift);
  }
  add_visit(row_number_ - 1, position, row);
}

// If another position has the same hash, this one takes the next hash that is free.
int WayBack::number_of_position(int cut, const std::string& text) {
  for (std::uint64_t hash = std::hash<std::string>()(text);; ++hash) {
    const int number = hashes_.number_of(hash);
    if (number == positions_.size()) positions_.push_back({cut, text, waiting_.size()});
    if (positions_[number].cut == cut && positions_[number].text == text) return number;
  }
}

void WayBack::add_visit(int cut, const std::string& position, const Row& row) {
  const int number = number_of_position(cut, position);
  if (positions_[number].fewest_stops <= row.stops) return;
  positions_[number].fewest_stops = row.stops;
  // A route through this visit passes through the current one too, so that bound holds as well.
  int& first = waiting_[std::max(total_, row.stops + row.fewest_stops_above)];
  visits_.push_back({number, row, current_, first});
  first = visits_.size() - 1;
}

// Only an edge along which time runs down across the cut has links.
bool WayBack::takes_links(int cut, const std::string& word, int column) const {
  const Cell above = board_.cell_at({cut, column});
  return board_.is_empty(above) && board_.is_empty(board_.neighbour(above, Direction::down)) &&
         (letter_in(word, column) & runs_back) == 0;
}

void WayBack::read_route() {
  // Each row has its own visit, which is at the cut above it.
  Table<int, Visit> visit_of_row(1);
  Cell ball = no_cell;
  for (int visit = current_; visit != 0; visit = visits_[visit].earlier) {
    visit_of_row.push_back(visits_[visit]);
    if (visits_[visit].row.start != no_cell) ball = visits_[visit].row.start;
  }
  const auto is_step = [&](Cell cell, Direction side) {
    const Cell other = board_.neighbour(cell, side);
    const Position later = board_.position_of(std::max(cell, other));
    if (!board_.is_empty(other)) return false;
    const Visit& visit = visit_of_row[later.row];
    if (side == Direction::up || side == Direction::down)
      return (letter_in(positions_[visit.position].text, later.column) & is_gap) == 0;
    return (visit.row.steps & only_column(later.column - 1)) != 0;
  };

  route_.start = board_.position_of(ball);
  for (bool has_rolled = true; has_rolled;) {
    has_rolled = false;
    for (const Direction side : all_directions) {
      if (!is_step(ball, side) || (route_.rolls() > 0 && side == opposite(route_.moves.back())))
        continue;
      while (is_step(ball, side)) ball = board_.neighbour(ball, side);
      route_.moves.push_back(side);
      has_rolled = true;
    }
  }
}

}  // namespace game
