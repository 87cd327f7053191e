#include "solver/model/cell_rule.hpp"

#include "base/bits.hpp"

namespace game {
namespace {

constexpr std::uint32_t obstacle_on(std::size_t side) { return 1U << (20 + side); }

// No way steps on to an obstacle, and its time is of no account. So an obstacle counts as a gap in
// either direction, and it also gets a bit of its own, for the ways that need it.
std::uint32_t with_obstacles(Pack pack) {
  auto bits = static_cast<std::uint32_t>(pack);
  for (std::size_t side = 0; side < 4; ++side)
    bits |= (pack >> 4 * side & 15U) == 0 ? a_gap << 4 * side | obstacle_on(side) : 0;
  return bits;
}

// All bits are set if the condition holds. Selecting by such a mask needs no branch.
constexpr std::uint32_t mask_if(bool condition) { return condition ? ~0U : 0U; }

}  // namespace

CellRule::Pairs CellRule::pair_of(Values first, Values second) {
  return 1U << (4 * lowest_bit(first) + lowest_bit(second));
}

CellRule::CellRule(int colour, bool forbids_saddles) {
  const Values step_out = a_step & away_from(colour);
  const Values step_in = a_step - step_out;
  const Values later = a_gap & away_from(colour);
  const Values earlier = a_gap - later;
  for (std::size_t back = 0; back < 4; ++back) {
    const std::size_t ahead = (back + 2) % 4;
    const auto add = [&](Values cell, std::array<Values, 4> from_the_back, bool needs_obstacle) {
      std::array<Values, 4> edges{};
      for (std::size_t turn = 0; turn < 4; ++turn) edges[(back + turn) % 4] = from_the_back[turn];
      add_way(cell, edges, needs_obstacle ? obstacle_on(ahead) : 0);
    };
    add(the_start, {{step_out, later, later, later}}, false);
    add(the_end, {{step_in, earlier, earlier, earlier}}, false);
    for (const Values side : {earlier, later}) {
      add(passed_through, {{step_in, side, step_out, earlier}}, false);
      add(passed_through, {{step_in, side, step_out, later}}, false);
      const bool is_saddle = forbids_saddles && side == later;
      add(passed_through, {{step_in, step_out, earlier, side}}, is_saddle);
      add(passed_through, {{step_in, side, earlier, step_out}}, is_saddle);
    }
  }
}

void CellRule::add_way(Values cell, const std::array<Values, 4>& edges, std::uint32_t obstacles) {
  needs_[ways_] = edges[0] | edges[1] << 4U | edges[2] << 8U | edges[3] << 12U | cell << 16U;
  needs_[ways_] |= obstacles;
  pairs_[ways_++] = pair_of(edges[0], edges[1]);
}

CellRule::Pairs CellRule::possible_pairs(Pack pack) const {
  const std::uint32_t missing = ~with_obstacles(pack);
  Pairs possible = 0;
  for (std::size_t way = 0; way < most_ways; ++way)
    possible |= pairs_[way] & mask_if((needs_[way] & missing) == 0);
  return possible;
}

Pack CellRule::revise(Pack pack, Pairs allowed) const {
  const std::uint32_t missing = ~with_obstacles(pack);
  std::uint32_t kept = 0;
  for (std::size_t way = 0; way < most_ways; ++way)
    kept |= needs_[way] & mask_if(((needs_[way] & missing) | (pairs_[way] & ~allowed)) == 0);
  return pack & kept;
}

}  // namespace game
