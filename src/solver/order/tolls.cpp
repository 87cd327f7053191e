#include "solver/order/tolls.hpp"

#include <algorithm>

namespace game {
namespace {

// Far more than tuning can make any toll, and small enough to add up a few times.
constexpr int forbidden = 1 << 24;

int at_most_one_stop(int change) {
  return std::max(-int{Tolls::one_stop}, std::min(int{Tolls::one_stop}, change));
}

}  // namespace

Tolls::Tolls(const Board& board) : board_(board), facts_(board), side_tolls_(board.grid_size()) {}

Tolls::Uses Tolls::known_uses(const Assignment& assignment, Cell cell) const {
  Uses uses{};
  for (std::size_t port = 0; port < ports; ++port) {
    const Literal used = uses_port(cell, port);
    uses[port] =
        static_cast<int>(assignment.is_true(used)) - static_cast<int>(assignment.is_false(used));
  }
  return uses;
}

template <typename Min>
int Tolls::least_cost(Cell cell, const Uses& uses, Min min) const {
  std::array<int, ports> toll{};
  // Only a pair with every used port in it earns all of this back.
  int deposit = 0;
  for (std::size_t port = 0; port < ports; ++port) {
    toll[port] = (port == tip_port ? tip_toll_ : side_tolls_[cell][port]) - forbidden * uses[port];
    deposit += uses[port] > 0 ? forbidden : 0;
  }
  int least = forbidden;
  for (std::size_t a = 0; a < ports; ++a) {
    for (std::size_t b = a + 1; b < ports; ++b) {
      const int stop = b == a + 2 && b != tip_port ? 0 : int{one_stop};
      least = min(least, deposit + toll[a] + toll[b] + stop);
    }
  }
  return least;
}

int Tolls::cost(Cell cell, const Uses& uses) const {
  return least_cost(cell, uses, [](int a, int b) { return std::min(a, b); });
}

// How much more it costs the cell to use the port than not to, given the facts that hold for good.
int Tolls::reluctance(const Assignment& assignment, Cell cell, std::size_t port) const {
  Uses uses = known_uses(assignment, cell);
  for (std::size_t each = 0; each < ports; ++each) {
    if (assignment.level_of(uses_port(cell, each)) > 0) uses[each] = 0;
  }
  if (uses[port] != 0) return -forbidden * uses[port];
  // A near tie counts for a little less than either, which keeps the tuning from sticking at ties.
  const auto soft_min = [&](int a, int b) { return std::min({a, b, (a + b - softness_) / 2}); };
  uses[port] = 1;
  const int with = least_cost(cell, uses, soft_min);
  uses[port] = -1;
  return with - least_cost(cell, uses, soft_min);
}

void Tolls::tune(const Assignment& assignment, const std::vector<Cell>& cells) {
  std::vector<int> reluctances_to_be_a_tip;
  for (const Cell cell : cells) {
    for (const Direction side : {Direction::right, Direction::down}) {
      const Cell other = board_.neighbour(cell, side);
      if (!board_.is_empty(other)) continue;
      // Half the gap would make the two cells agree. Overshooting settles the whole board sooner.
      const int gap = reluctance(assignment, other, index_of(opposite(side))) -
                      reluctance(assignment, cell, index_of(side));
      const int change = at_most_one_stop(gap * 3 / 4);
      side_tolls_[cell][index_of(side)] += change;
      side_tolls_[other][index_of(opposite(side))] -= change;
    }
    reluctances_to_be_a_tip.push_back(reluctance(assignment, cell, tip_port));
  }
  // Two cells should be about willing.
  const auto second = reluctances_to_be_a_tip.begin() + 1;
  std::nth_element(reluctances_to_be_a_tip.begin(), second, reluctances_to_be_a_tip.end());
  tip_toll_ -= at_most_one_stop(*second - softness_ / 2);
  softness_ -= softness_ / 40;
}

}  // namespace game
