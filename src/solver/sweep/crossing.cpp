#include "solver/sweep/crossing.hpp"

#include <new>
#include <utility>

namespace game {

Crossing::Crossing(const Board& board, Tiles& tiles, const Plan& plan, std::int64_t most_bytes)
    : board_(board), tiles_(tiles), plan_(plan), most_bytes_(most_bytes) {
  for (unsigned above = 0; above <= both_endpoints; ++above) {
    for (unsigned in_row = 0; in_row <= both_endpoints; ++in_row) {
      const unsigned written = plan.heading == Heading::down ? above | in_row : above;
      const Arc root = plan.from->roots[plan.heading == Heading::down ? above : above | in_row];
      if ((above & in_row) != 0 || (plan.wanted >> written & 1U) == 0 || root.node == no_words)
        continue;
      const bool is_filtered = (plan.filtered >> written & 1U) != 0;
      const int filter = is_filtered ? plan.filter->roots[written].node : no_words;
      if (is_filtered && filter == no_words) continue;
      roots_.push_back({written, number_of({root.node, filter, 0, in_row}), root.cost});
    }
  }
}

bool Crossing::advance() {
  if (bytes() > most_bytes_) throw std::bad_alloc();
  if (has_all_moves_) {
    build_words();
    if (columns_.empty()) finish();
    return columns_.empty();
  }
  if (states_.size() == 0) return true;
  find_moves();
  has_all_moves_ = columns_.size() == board_.width();
  if (has_all_moves_) {
    // The last column has no edge and no noted face on its right, so its carry is blank.
    for (const std::uint64_t state : states_.keys())
      words_.push_back({(state & both_endpoints) == 0 ? end_of_word : no_words, 0});
    states_ = Numbering();
    builder_ = DiagramBuilder(all_states_, most_bytes_ / 2);
  }
  return false;
}

int Crossing::number_of(const State& state) {
  return states_.number_of(static_cast<std::uint64_t>(state.node) << 40U |
                           static_cast<std::uint64_t>(state.filter) << 16U | state.carry << 2U |
                           state.owed);
}

void Crossing::find_moves() {
  const Cell cell = board_.cell_at({plan_.row, columns_.size() + 1});
  const TileSet& tiles = tiles_.of(cell, plan_.heading);
  const Nodes& nodes = plan_.from->nodes;
  const Numbering states = std::exchange(states_, Numbering(states_.size()));
  // The upward sweep only says which words can be finished, so it keeps no costs.
  const int cost_of_a_stop = plan_.heading == Heading::down ? 1 : 0;

  Column column;
  column.moves_of_state.reserve(states.size());
  column.moves.reserve(2 * states.size());
  for (const std::uint64_t packed : states.keys()) {
    const State state{static_cast<int>(packed >> 40U), static_cast<int>(packed >> 16U & 0xFFFFFFU),
                      static_cast<unsigned>(packed >> 2U & 0x3FFU),
                      static_cast<unsigned>(packed & both_endpoints)};
    const unsigned barred = ~(state.owed & tiles_.endpoints_allowed_on(cell));
    const std::uint32_t wanted =
        state.filter == no_words ? ~0U : plan_.filter->nodes.letters_of(state.filter);
    const int moves_before = column.moves.size();
    int rank = 0;
    for (std::uint32_t left = nodes.letters_of(state.node); left != 0; left &= left - 1) {
      const Arc arc = nodes.arc_of_rank(state.node, rank++);
      for (const Tile& tile : tiles.reading(state.carry, lowest_bit(left))) {
        if ((tile.endpoint & barred) != 0 || (wanted >> tile.letter & 1U) == 0) continue;
        const int filter = state.filter == no_words
                               ? no_words
                               : plan_.filter->nodes.arc(state.filter, tile.letter).node;
        column.moves.push_back(
            {number_of({arc.node, filter, tile.carry, state.owed - tile.endpoint}),
             static_cast<std::uint16_t>(arc.cost + (tile.is_stop ? cost_of_a_stop : 0)),
             tile.letter});
      }
    }
    column.moves_of_state.push_back(static_cast<std::uint16_t>(column.moves.size() - moves_before));
  }
  all_states_ += states.size();
  steps_ += states.size() + column.moves.size();
  columns_.push_back(std::move(column));
}

void Crossing::build_words() {
  const Column& column = columns_.back();
  Table<int, Arc> words(column.moves_of_state.size());
  const Move* move = column.moves.begin();
  for (int state = 0; state < words.size(); ++state) {
    DiagramBuilder::Draft draft;
    for (int left = column.moves_of_state[state]; left > 0; --left, ++move) {
      const Arc rest = words_[move->to];
      if (rest.node != no_words)
        builder_.add(draft, move->letter, {rest.node, rest.cost + move->cost});
    }
    words[state] = builder_.finish(draft);
  }
  words_ = std::move(words);
  columns_.pop_back();
}

void Crossing::finish() {
  std::array<Arc, 4> roots{};
  for (const Root& root : roots_) {
    const Arc words{words_[root.state].node, words_[root.state].cost + root.cost};
    Arc& all = roots[root.above];
    if (words.node != no_words) all = all.node == no_words ? words : builder_.unite(all, words);
  }
  builder_.move_to(*plan_.to, roots);
}

std::int64_t Crossing::bytes() const {
  std::int64_t bytes = states_.bytes() + words_.bytes() + builder_.bytes();
  for (const Column& column : columns_)
    bytes += column.moves_of_state.bytes() + column.moves.bytes();
  return bytes;
}

}  // namespace game
