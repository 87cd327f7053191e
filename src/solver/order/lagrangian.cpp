#include "solver/order/lagrangian.hpp"

#include <algorithm>

namespace game {
namespace {

// Far more than tuning can make any multiplier, and small enough to add up a few times.
constexpr int forbidden = 1 << 24;

int at_most_one_stop(int change) {
  return std::max(-int{Lagrangian::one_stop}, std::min(int{Lagrangian::one_stop}, change));
}

}  // namespace

Lagrangian::Lagrangian(const Board& board, bool is_whole_route)
    : board_(board),
      variables_(board),
      edge_multipliers_(board.grid_size()),
      is_whole_route_(is_whole_route) {}

template <typename GetValues>
Lagrangian::Uses Lagrangian::uses_by(Cell cell, GetValues values_left) const {
  Uses uses{};
  for (std::size_t port = 0; port < ports; ++port) {
    const Literal used = uses_port(cell, port);
    const Values values = values_left(variable_of(used));
    // The edge to an obstacle has no values, and is not used.
    uses[port] =
        (values & values_of(used)) == 0 ? -1 : static_cast<int>((values & values_of(~used)) == 0);
  }
  return uses;
}

Lagrangian::Uses Lagrangian::known_uses(const Assignment& assignment, Cell cell) const {
  return uses_by(cell, [&](Variable variable) { return assignment.values(variable); });
}

Lagrangian::Uses Lagrangian::root_uses(const Assignment& assignment, Cell cell) const {
  return uses_by(cell, [&](Variable variable) { return assignment.root_values(variable); });
}

template <typename Min>
int Lagrangian::least_cost(Cell cell, const Uses& uses, Min min) const {
  std::array<int, ports> price{};
  // Only a pair with every used port in it earns all of this back.
  int deposit = 0;
  for (std::size_t port = 0; port < ports; ++port) {
    price[port] = (port == endpoint_port ? endpoint_multiplier_ : edge_multipliers_[cell][port]) -
                  forbidden * uses[port];
    deposit += uses[port] > 0 ? forbidden : 0;
  }
  int least = forbidden;
  for (std::size_t a = 0; a < ports; ++a) {
    for (std::size_t b = a + 1; b < ports; ++b) {
      const int stop = b == a + 2 && b != endpoint_port ? 0 : int{one_stop};
      least = min(least, deposit + price[a] + price[b] + stop);
    }
  }
  return least;
}

int Lagrangian::cost(Cell cell, const Uses& uses) const {
  return least_cost(cell, uses, [](int a, int b) { return std::min(a, b); });
}

// How much more it costs the cell to use the port than not to, given what holds for good.
int Lagrangian::min_marginal(const Assignment& assignment, Cell cell, std::size_t port) const {
  Uses uses = root_uses(assignment, cell);
  if (uses[port] != 0) return -forbidden * uses[port];
  // A near tie counts for a little less than either, which keeps the tuning from sticking at ties.
  const auto soft_min = [&](int a, int b) { return std::min({a, b, (a + b - softness_) / 2}); };
  uses[port] = 1;
  const int with = least_cost(cell, uses, soft_min);
  uses[port] = -1;
  return with - least_cost(cell, uses, soft_min);
}

void Lagrangian::tune(const Assignment& assignment, const std::vector<Cell>& cells) {
  std::vector<int> endpoint_marginals;
  for (const Cell cell : cells) {
    for (const Direction side : {Direction::right, Direction::down}) {
      const Cell other = board_.neighbour(cell, side);
      if (!board_.is_empty(other)) continue;
      // Half the gap would make the two cells agree. Overshooting settles the whole board sooner.
      const int gap = min_marginal(assignment, other, index_of(opposite(side))) -
                      min_marginal(assignment, cell, index_of(side));
      const int change = at_most_one_stop(gap * 3 / 4);
      edge_multipliers_[cell][index_of(side)] += change;
      edge_multipliers_[other][index_of(opposite(side))] -= change;
    }
    endpoint_marginals.push_back(min_marginal(assignment, cell, endpoint_port));
  }
  // The best bound has two cells willing to be endpoints. But where many could be, the search holds
  // them to regions, so a few more should be willing. One that cannot be must never count.
  const auto candidates = std::count_if(endpoint_marginals.begin(), endpoint_marginals.end(),
                                        [](int marginal) { return marginal < forbidden / 2; });
  const auto last_willing =
      endpoint_marginals.begin() + std::min(7, 1 + static_cast<int>(candidates) / 32);
  std::nth_element(endpoint_marginals.begin(), last_willing, endpoint_marginals.end());
  if (is_whole_route_) endpoint_multiplier_ -= at_most_one_stop(*last_willing - softness_ / 2);
  softness_ -= softness_ / 40;
}

}  // namespace game
