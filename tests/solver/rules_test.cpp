// The rules for a cell, a face and a block work on packed words with bit tricks. These tests state
// each rule again for single values, and compare by trying every way to fill a word.

#include <map>
#include <set>

#include "base/bits.hpp"
#include "support/catch.hpp"
#include "support/known_routes.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

bool is_step(Values edge) { return (edge & a_step) != 0; }

// The edges are in clockwise order, with 0 for an obstacle.
bool is_legal_cell(int colour, const std::array<Values, 4>& edges, Values cell) {
  const auto is_later = [&](int side) { return (edges[side % 4] & away_from(colour)) != 0; };
  const auto is_earlier = [&](int side) { return edges[side % 4] != 0 && !is_later(side); };
  int steps_in = 0;
  int steps_out = 0;
  int earlier = 0;
  int later = 0;
  for (int side = 0; side < 4; ++side) {
    earlier += is_earlier(side) ? 1 : 0;
    later += is_later(side) ? 1 : 0;
    if (is_earlier(side) && is_later(side + 1) && is_earlier(side + 2) && is_later(side + 3))
      return false;
    if (!is_step(edges[side])) continue;
    ++(is_later(side) ? steps_out : steps_in);
    // The ball comes in by this side, and must roll on if the cell ahead is still empty.
    if (is_earlier(side) && is_later(side + 2) && !is_step(edges[(side + 2) % 4])) return false;
  }
  if (cell == the_start) return steps_out == 1 && earlier == 0;
  if (cell == the_end) return steps_in == 1 && later == 0;
  return steps_in == 1 && steps_out == 1;
}

// Bit i of `blocked` says that the walk has an obstacle on its right hand as it comes to edge i.
bool is_legal_face(const std::vector<Values>& edges, Word blocked) {
  const auto rises = [&](int edge) { return (edges[edge] & away_from(edge % 2)) != 0; };
  int switches = 0;
  std::array<int, 2> length_of_side{};
  std::array<int, 2> gaps_of_side{};
  for (int edge = 0; edge < size_of(edges); ++edge) {
    const int last = (edge + size_of(edges) - 1) % size_of(edges);
    const int side = rises(edge) ? 0 : 1;
    ++length_of_side[side];
    gaps_of_side[side] += is_step(edges[edge]) ? 0 : 1;
    if (rises(last) != rises(edge)) {
      ++switches;
      if (is_step(edges[last]) && is_step(edges[edge])) return false;
    } else if ((blocked >> edge & 1U) != 0) {
      if (!is_step(edges[rises(edge) ? edge : last])) return false;
    } else if (!is_step(edges[last]) && !is_step(edges[edge])) {
      return false;
    }
  }
  return switches == 2 && (gaps_of_side[0] > 0 || length_of_side[1] == 1) &&
         (gaps_of_side[1] > 0 || length_of_side[0] == 1);
}

// The headers of the three rules say what each slot holds.
bool is_legal(Word word) {
  const auto at = [&](int slot) { return values_in(word, slot % slots_of_a_word); };
  if (is_block(word)) {
    for (int first = 0; first < slots_of_a_word; first += 4) {
      if (!is_legal_cell(first / 4 % 2, {at(first), at(first + 12), at(first + 1), at(first + 2)},
                         at(first + 3)))
        return false;
    }
    return is_legal_face({at(0), at(4), at(8), at(12)}, 0);
  }
  const Word shape = word >> first_shape_bit;
  if (!is_face(word))
    return is_legal_cell(static_cast<int>(shape), {at(0), at(1), at(2), at(3)}, at(4));
  std::vector<Values> edges;
  for (int slot = 0; slot < most_edges_of_a_face_word && at(slot) != 0; ++slot)
    edges.push_back(at(slot));
  return is_legal_face(edges, shape);
}

int count_slots(Word word) { return is_block(word) ? slots_of_a_word : most_edges_of_a_face_word; }

Word with_values(Word word, int slot, Values values) {
  return (word & ~in_slot(slot, any_edge)) | in_slot(slot, values);
}

// Gives the values that are part of some legal way to fill the word, or 0 if there is no way.
Word legal_values(Word word, int slot = 0) {  // NOLINT(misc-no-recursion)
  while (slot < count_slots(word) && !has_several(values_in(word, slot))) ++slot;
  if (slot == count_slots(word)) return is_legal(word) ? word : 0;
  Word legal = 0;
  for (Values rest = values_in(word, slot); rest != 0; rest -= lowest_of(rest))
    legal |= legal_values(with_values(word, slot, lowest_of(rest)), slot + 1);
  return legal;
}

std::vector<Word> words_of_known_routes() {
  std::set<Word> words;
  for (const auto& [board, route] : sample_of(known_routes(scaled(10)))) {
    const Domains truth = values_of(board, route);
    WholeModel whole(board);
    for (const Variable variable : variables_of(board))
      whole.network.narrow(variable, truth[variable]);
    REQUIRE_FALSE(whole.network.is_at_dead_end());
    for (int number = 0; number < whole.network.count_words(); ++number)
      words.insert(whole.network.word(number));
  }
  words.erase(0);
  return {words.begin(), words.end()};
}

// Gives a few slots a random set of values.
Word blurred(Word word, Random& random) {
  for (int changes = random.between(1, 7); changes > 0;) {
    const int slot = random.below(count_slots(word));
    if (values_in(word, slot) == 0) continue;
    const bool is_cell = is_block(word) ? slot % 4 == 3 : !is_face(word) && slot == 4;
    const Values kept = random.chance(75) ? values_in(word, slot) : 0;
    word = with_values(word, slot,
                       kept | random.between(1, is_cell ? Values{any_cell} : Values{any_edge}));
    --changes;
  }
  return word;
}

}  // namespace

TEST_CASE("every cell, face and block of a known route is legal and loses no value") {
  RuleCache rules({});
  std::map<std::string, int> kinds;
  for (const Word word : words_of_known_routes()) {
    CAPTURE(word);
    REQUIRE(is_legal(word));
    REQUIRE(rules.revise(word) == word);
    ++kinds[is_block(word) ? "block" : is_face(word) ? "face" : "cell"];
  }
  for (const std::string kind : {"cell", "face", "block"}) CHECK(kinds[kind] > 20);
}

TEST_CASE("the cell rule keeps just the legal values of any word") {
  RuleCache rules({});
  for (Word cell = 0; cell < 16; ++cell) {
    if (cell % 8 == 0) continue;
    for (Word edges = 0; edges <= 0xFFFF; edges += is_sanitized ? 101 : 11) {
      const Word word = edges | in_slot(4, cell % 8) | cell / 8 << first_shape_bit;
      if (rules.revise(word) == legal_values(word)) continue;
      CAPTURE(word);
      REQUIRE(rules.revise(word) == legal_values(word));
    }
  }
}

TEST_CASE("no rule removes a legal value, and only a face may keep one that is not") {
  const std::vector<Word> words = words_of_known_routes();
  RuleCache rules({});
  Random random(1);
  int dead_ends = 0;
  int left_open = 0;
  for (int round = 0; round < scaled(30000); ++round) {
    const Word word = blurred(random.pick(words), random);
    const Word legal = legal_values(word);
    const Word revised = rules.revise(word);
    const Word open = open_slots(revised);
    CAPTURE(word, legal, revised);
    REQUIRE(((legal & ~revised) | (revised & ~word)) == 0);
    // The table of finished positions relies on a word with one open slot being exact.
    if (!is_face(word) || !has_several_bits(open)) REQUIRE(revised == legal);
    dead_ends += revised == 0 ? 1 : 0;
    left_open += open != 0 ? 1 : 0;
  }
  CHECK(dead_ends > scaled(3000));
  CHECK(left_open > scaled(1000));
}

}  // namespace game::testing
