#include "solver/order/block_rule.hpp"

namespace game {
namespace {

// A corner's own pack for the cell rule. Its first two edges are the inner ones.
Pack pack_of_corner(Pack block, unsigned corner) {
  const Pack own = block >> 16 * corner & 0x7FFFU;
  const Pack edge_from_last = block >> 16 * ((corner + 3) % 4) & 15U;
  return (own & 15U) | edge_from_last << 4U | (own & 0xFFF0U) << 4U;
}

}  // namespace

BlockRule::BlockRule(const std::array<CellRule, 2>& cells, const FaceRule& faces) : cells_(cells) {
  constexpr Pack all_open = 0x7FFFF;
  const std::array<CellRule::Pairs, 2> possible{
      {cells[0].possible_pairs(all_open), cells[1].possible_pairs(all_open)}};
  for (unsigned choice = 0; choice < 256; ++choice) {
    const auto inner_edge = [&](unsigned corner) {
      return 1U << (choice >> 2 * (corner % 4) & 3U);
    };
    Pack face = 0;
    Pack way = 0;
    bool suits_the_cells = true;
    for (unsigned corner = 0; corner < 4; ++corner) {
      const CellRule::Pairs pair = CellRule::pair_of(inner_edge(corner), inner_edge(corner + 3));
      face |= Pack{inner_edge(corner)} << 4 * corner;
      way |= Pack{pair} << 16 * corner;
      suits_the_cells = suits_the_cells && (possible[corner % 2] & pair) != 0;
    }
    if (suits_the_cells && faces.revise(face) != 0) ways_.push_back(way);
  }
}

Pack BlockRule::revise(Pack pack) const {
  Pack possible = 0;
  for (unsigned corner = 0; corner < 4; ++corner)
    possible |= Pack{cells_[corner % 2].possible_pairs(pack_of_corner(pack, corner))}
                << 16 * corner;
  Pack allowed = 0;
  for (const Pack way : ways_) allowed |= (way & ~possible) == 0 ? way : 0;

  Pack kept = 0;
  for (unsigned corner = 0; corner < 4 && allowed != 0; ++corner) {
    const Pack cell = cells_[corner % 2].revise(pack_of_corner(pack, corner),
                                                allowed >> 16 * corner & CellRule::all_pairs);
    kept |= ((cell & 15U) | (cell >> 4U & 0xFFF0U)) << 16 * corner;
  }
  return kept;
}

}  // namespace game
