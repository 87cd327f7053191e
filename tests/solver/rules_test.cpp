// The rules for a cell, a face and a block work on packed packs with bit tricks. These tests state
// each rule again for single values, and compare by trying every way to fill a pack.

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
bool is_legal_face(const std::vector<Values>& edges, Pack blocked) {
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
bool is_legal(Pack pack) {
  const auto at = [&](int slot) { return values_in(pack, slot % slots_of_a_pack); };
  if (is_block(pack)) {
    for (int first = 0; first < slots_of_a_pack; first += 4) {
      if (!is_legal_cell(first / 4 % 2, {at(first), at(first + 12), at(first + 1), at(first + 2)},
                         at(first + 3)))
        return false;
    }
    return is_legal_face({at(0), at(4), at(8), at(12)}, 0);
  }
  const Pack shape = pack >> first_shape_bit;
  if (!is_face(pack))
    return is_legal_cell(static_cast<int>(shape), {at(0), at(1), at(2), at(3)}, at(4));
  std::vector<Values> edges;
  for (int slot = 0; slot < most_edges_of_a_face_pack && at(slot) != 0; ++slot)
    edges.push_back(at(slot));
  return is_legal_face(edges, shape);
}

int count_slots(Pack pack) { return is_block(pack) ? slots_of_a_pack : most_edges_of_a_face_pack; }

Pack with_values(Pack pack, int slot, Values values) {
  return (pack & ~in_slot(slot, any_edge)) | in_slot(slot, values);
}

// Gives the values that are part of some legal way to fill the pack, or 0 if there is no way.
Pack legal_values(Pack pack, int slot = 0) {  // NOLINT(misc-no-recursion)
  while (slot < count_slots(pack) && !has_several(values_in(pack, slot))) ++slot;
  if (slot == count_slots(pack)) return is_legal(pack) ? pack : 0;
  Pack legal = 0;
  for (Values rest = values_in(pack, slot); rest != 0; rest -= lowest_of(rest))
    legal |= legal_values(with_values(pack, slot, lowest_of(rest)), slot + 1);
  return legal;
}

std::vector<Pack> packs_of_known_routes() {
  std::set<Pack> packs;
  for (const auto& [board, route] : sample_of(known_routes(scaled(10)))) {
    const Domains truth = values_of(board, route);
    WholeBoard whole(board);
    for (const Variable variable : variables_of(board))
      whole.network.narrow(variable, truth[variable]);
    REQUIRE_FALSE(whole.network.has_conflict());
    for (int number = 0; number < whole.network.count_packs(); ++number)
      packs.insert(whole.network.pack(number));
  }
  packs.erase(0);
  return {packs.begin(), packs.end()};
}

bool is_open(Pack pack) {
  for (int slot = 0; slot < count_slots(pack); ++slot) {
    if (has_several(values_in(pack, slot))) return true;
  }
  return false;
}

// Gives a few slots a random set of values.
Pack blurred(Pack pack, Random& random) {
  for (int changes = random.between(1, 7); changes > 0;) {
    const int slot = random.below(count_slots(pack));
    if (values_in(pack, slot) == 0) continue;
    const bool is_cell = is_block(pack) ? slot % 4 == 3 : !is_face(pack) && slot == 4;
    const Values kept = random.chance(75) ? values_in(pack, slot) : 0;
    pack = with_values(pack, slot,
                       kept | random.between(1, is_cell ? Values{any_cell} : Values{any_edge}));
    --changes;
  }
  return pack;
}

}  // namespace

TEST_CASE("every cell, face and block of a known route is legal and loses no value") {
  RuleCache rules({});
  std::map<std::string, int> kinds;
  for (const Pack pack : packs_of_known_routes()) {
    CAPTURE(pack);
    REQUIRE(is_legal(pack));
    REQUIRE(rules.revise(pack) == pack);
    ++kinds[is_block(pack) ? "block" : is_face(pack) ? "face" : "cell"];
  }
  for (const std::string kind : {"cell", "face", "block"}) CHECK(kinds[kind] > 20);
}

TEST_CASE("the cell rule keeps just the legal values of any pack") {
  RuleCache rules({});
  for (Pack cell = 0; cell < 16; ++cell) {
    if (cell % 8 == 0) continue;
    for (Pack edges = 0; edges <= 0xFFFF; edges += is_sanitized ? 101 : 11) {
      const Pack pack = edges | in_slot(4, cell % 8) | cell / 8 << first_shape_bit;
      if (rules.revise(pack) == legal_values(pack)) continue;
      CAPTURE(pack);
      REQUIRE(rules.revise(pack) == legal_values(pack));
    }
  }
}

TEST_CASE("no rule removes a legal value, and only a face may keep one that is not") {
  const std::vector<Pack> packs = packs_of_known_routes();
  RuleCache rules({});
  Random random(1);
  int conflicts = 0;
  int left_open = 0;
  for (int round = 0; round < scaled(30000); ++round) {
    const Pack pack = blurred(random.pick(packs), random);
    const Pack legal = legal_values(pack);
    const Pack revised = rules.revise(pack);
    CAPTURE(pack, legal, revised);
    REQUIRE(((legal & ~revised) | (revised & ~pack)) == 0);
    // A face is judged exactly once all its edges are decided.
    if (!is_face(pack) || !is_open(pack)) REQUIRE(revised == legal);
    conflicts += revised == 0 ? 1 : 0;
    left_open += is_open(revised) ? 1 : 0;
  }
  CHECK(conflicts > scaled(3000));
  CHECK(left_open > scaled(1000));
}

}  // namespace game::testing
