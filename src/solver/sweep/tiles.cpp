#include "solver/sweep/tiles.hpp"

#include <algorithm>
#include <utility>

#include "base/bits.hpp"

namespace game {
namespace {

// The corners of a cell are numbered so that each one follows the edge with the same slot,
// clockwise.
enum Corner : std::size_t { top_right, bottom_right, bottom_left, top_left };
enum Side : int { side_above, side_right, side_below, side_left };

constexpr std::int64_t steps_of_the_small_faces = 30000;
constexpr std::int64_t steps_of_a_tile_set = 400;
constexpr std::int64_t steps_of_a_tile = 4;

bool has_edge(Pack sketch, int side) { return values_in(sketch, side) != 0; }

// Gives the two lowest bits of a letter or a carry.
unsigned edge_bits(Pack sketch, int side) {
  const Values values = values_in(sketch, side);
  const Values back = side == side_above || side == side_left ? forwards : backwards;
  return ((values & back) != 0 ? runs_back : 0U) | ((values & a_gap) != 0 ? is_gap : 0U);
}
unsigned letter_on(Pack sketch, int side) {
  return edge_bits(sketch, side) +
         4 * values_in(sketch, side == side_above ? note_above : note_below);
}
unsigned carry_on(Pack sketch, int side) {
  return edge_bits(sketch, side) +
         4 * values_in(sketch, side == side_left ? upper_left_note : upper_right_note) +
         64 * values_in(sketch, side == side_left ? lower_left_note : lower_right_note);
}

bool is_stop(Pack sketch) {
  const auto is_step = [&](int side) { return (values_in(sketch, side) & a_step) != 0; };
  return values_in(sketch, cell_slot) != 0 && !(is_step(side_above) && is_step(side_below)) &&
         !(is_step(side_left) && is_step(side_right));
}

// A face has a switch at a cell if its two edges there both lead away or both lead in. They are an
// edge and the next one clockwise, which at a dead end is the same edge again.
Values switches_after(Pack sketch, int side) {
  if (!has_edge(sketch, side)) return 0;
  int next = (side + 1) % 4;
  while (!has_edge(sketch, next)) next = (next + 1) % 4;
  const auto leads_away = [&](int edge) { return (values_in(sketch, edge) & forwards) != 0; };
  return leads_away(side) == leads_away(next) ? 1 : 0;
}

// The count of a face moves through it like water. It flows to the right until an edge is in its
// way, and then downwards. Where edges bar both ways, the face ends, and the count must be 2.
//
// A face forks at an empty cell that has no edge above it and none on its left. Its two arms never
// meet again, so the tile guesses how many switches the lower arm will have. It adds those to the
// count that goes right, and starts the lower arm with the rest of the 2. Both arms then end with 2
// exactly if the guess was right and the whole face has 2.
//
//     * * * *  ->
//     * . . .        the face forks at the first empty cell
//     * . . .
//     v
//
// The sketch comes with its notes from the left. `extra` is the note above it, or else the guess.
// The function adds the remaining notes, or gives false if a count cannot come to 2.
bool count_switches(Pack& sketch, const std::array<bool, 4>& is_counted, Values extra) {
  std::array<Values, 4> count{};
  for (std::size_t corner = 0; corner < 4; ++corner)
    count[corner] = is_counted[corner] ? switches_after(sketch, static_cast<int>(corner)) : 0;
  if (is_counted[bottom_left]) count[bottom_left] += values_in(sketch, lower_left_note);

  if (is_counted[top_left]) {
    count[top_left] += values_in(sketch, upper_left_note) + extra;
    const bool has_left_edge = has_edge(sketch, side_left);
    const bool forks = values_in(sketch, cell_slot) != 0 && !has_left_edge;
    if (has_edge(sketch, side_above)) {
      sketch |= in_slot(note_above, extra);
      if (!has_left_edge) count[bottom_left] += count[top_left];
      if (has_left_edge && count[top_left] != 2) return false;
    } else {
      count[top_right] += count[top_left];
      if (forks) count[bottom_left] += 2 - extra;
      if (!forks && extra != 0) return false;
    }
  }
  if (!has_edge(sketch, side_below)) count[bottom_right] += std::exchange(count[bottom_left], 0);
  if (std::max({count[top_right], count[bottom_right], count[bottom_left]}) > 2) return false;
  sketch |= in_slot(note_below, count[bottom_left]) | in_slot(upper_right_note, count[top_right]) |
            in_slot(lower_right_note, count[bottom_right]);
  return true;
}

// Gives every sketch each of the counts that can come to it.
Table<int, Pack> with_counts(const Table<int, Pack>& sketches,
                             const std::array<bool, 4>& is_counted) {
  const Values most_above = is_counted[top_left] ? 2 : 0;
  const Values most_below = is_counted[bottom_left] ? 2 : 0;
  Table<int, Pack> counted;
  for (const Pack sketch : sketches) {
    for (Values upper = 0; upper <= most_above; ++upper) {
      for (Values lower = 0; lower <= most_below; ++lower) {
        const Pack notes = in_slot(upper_left_note, upper) | in_slot(lower_left_note, lower);
        for (Values extra = 0; extra <= most_above; ++extra) {
          Pack whole = sketch | notes;
          if (count_switches(whole, is_counted, extra)) counted.push_back(whole);
        }
      }
    }
  }
  return counted;
}

}  // namespace

// This is a counting sort by key.
TileSet::TileSet(const Table<int, Pack>& sketches, Heading heading) : tiles_(size_of(sketches)) {
  const int side_read = heading == Heading::down ? side_above : side_below;
  const auto key_of = [&](Pack sketch) {
    return first_key_[carry_on(sketch, side_left)] + static_cast<int>(letter_on(sketch, side_read));
  };
  int keys = letters_in_all;
  for (const Pack sketch : sketches) {
    std::uint16_t& first = first_key_[carry_on(sketch, side_left)];
    if (first == 0) first = static_cast<std::uint16_t>(std::exchange(keys, keys + letters_in_all));
  }
  first_tile_.resize(keys + 1);
  for (const Pack sketch : sketches) ++first_tile_[key_of(sketch)];
  for (int key = 1; key <= keys; ++key)
    first_tile_[key] = static_cast<std::uint16_t>(first_tile_[key] + first_tile_[key - 1]);
  for (const Pack sketch : sketches) {
    const Values cell = values_in(sketch, cell_slot);
    tiles_[--first_tile_[key_of(sketch)]] = {
        static_cast<std::uint16_t>(carry_on(sketch, side_right)),
        static_cast<std::uint8_t>(letter_on(sketch, side_above + side_below - side_read)),
        static_cast<std::uint8_t>(cell == the_start ? only_start
                                  : cell == the_end ? only_end
                                                    : no_endpoint),
        is_stop(sketch)};
  }
}

Tiles::Tiles(const Board& board, Table<Cell, unsigned> allowed_endpoints, const Prunings& prunings)
    : board_(board),
      uses_faces_(prunings.faces),
      uses_small_faces_(prunings.stepped_sides),
      is_outside_(board.grid_size()),
      allowed_endpoints_(std::move(allowed_endpoints)),
      kind_of_(board.grid_size(), unknown_kind),
      steps_(steps_of_the_small_faces + board.grid_size()) {
  find_outside();
}

// The flood starts at a corner of the border. A step that wraps round from the end of a row to the
// start of another leads from the border to the border, so it does no harm.
void Tiles::find_outside() {
  Table<int, Cell> found(1, no_cell);
  is_outside_[no_cell] = yes;
  for (int next = 0; next < found.size(); ++next) {
    for (int around = 0; around < 9; ++around) {
      const Cell cell =
          found[next] + ((around / 3 - 1) * board_.offset(Direction::down) + around % 3 - 1);
      if (index_of(cell) < 0 || index_of(cell) >= board_.grid_size() || board_.is_empty(cell))
        continue;
      if (std::exchange(is_outside_[cell], yes) == no) found.push_back(cell);
    }
  }
}

int Tiles::face_at_top_left_of(Cell cell) const {
  const int down = board_.offset(Direction::down);
  int face = block;
  for (int corner = 0; corner < 4; ++corner) {
    const Cell place = cell + -(corner / 2 * down + corner % 2);
    if (board_.is_empty(place)) continue;
    if (is_outside_[place] == yes) return unnoted;
    bool is_alone = board_.count_empty_neighbours(place) == 4;
    for (const int diagonal : {-down - 1, -down + 1, down - 1, down + 1})
      is_alone = is_alone && board_.is_empty(place + diagonal);
    face = is_alone ? pillar + corner : counted;
  }
  if (!uses_faces_) return unnoted;
  return uses_small_faces_ ? face : counted;
}

int Tiles::find_kind(Cell cell) {
  const int down = board_.offset(Direction::down);
  const std::array<int, 4> faces{{face_at_top_left_of(cell + 1),
                                  face_at_top_left_of(cell + (down + 1)),
                                  face_at_top_left_of(cell + down), face_at_top_left_of(cell)}};
  Pack open = board_.is_empty(cell) ? in_slot(cell_slot, any_cell) : 0;
  int surroundings = open != 0 ? 1 : 0;
  for (const Direction side : all_directions) {
    const bool is_edge = board_.is_empty(cell) && board_.is_empty(board_.neighbour(cell, side));
    if (is_edge) open |= in_slot(static_cast<int>(side), any_edge);
    surroundings = 16 * surroundings + 2 * faces[index_of(side)] + (is_edge ? 1 : 0);
  }
  for (int kind = 0; kind < surroundings_of_kind_.size(); ++kind) {
    if (surroundings_of_kind_[kind] == surroundings) return kind;
  }

  // An obstacle has one blank sketch, on which the notes pass by.
  Table<int, Pack> sketches = legal_fillings(cell_rule_, open, cell_slot + 1);
  std::array<bool, 4> is_counted{};
  for (std::size_t corner = 0; corner < 4; ++corner) {
    is_counted[corner] = faces[corner] == counted;
    if (faces[corner] >= block) add_small_face(sketches, faces[corner], static_cast<int>(corner));
  }
  sketches = with_counts(sketches, is_counted);
  for (const Heading heading : {Heading::down, Heading::up}) sets_.push_back({sketches, heading});
  surroundings_of_kind_.push_back(surroundings);
  steps_ += steps_of_a_tile_set + steps_of_a_tile * size_of(sketches);
  return surroundings_of_kind_.size() - 1;
}

// Combines each sketch with each view of the face that agrees with its edges.
void Tiles::add_small_face(Table<int, Pack>& sketches, int face, int corner) const {
  const int first_row = corner == top_left || corner == top_right ? 1 : 0;
  const int first_column = corner == top_left || corner == bottom_left ? 1 : 0;
  const int part = face == block ? 0 : face - pillar;
  const int row = first_row + part / 2;
  const int column = first_column + part % 2;
  // A pillar's face may touch a cell at several corners. It is added at the first of them only.
  if (face != block && ((row == 1 && first_row == 0) || (column == 1 && first_column == 0))) return;

  Table<int, Pack> combined;
  for (const Pack sketch : sketches) {
    for (const Pack view : (face == block ? block_ : pillar_).views_from(row, column)) {
      if ((view & edge_slots & ~sketch) == 0) combined.push_back(sketch | view);
    }
  }
  sketches = std::move(combined);
}

}  // namespace game
