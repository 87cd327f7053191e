#include "solver/order/branching.hpp"

#include <algorithm>

namespace game {
namespace {

// These numbers were tuned on hard lattices and islands.
//
// In open ground the ball turns only before its own trail, so a decision there settles little. The
// edges near obstacles go first, and above all those that lead from there into open ground.
constexpr float weight_among_obstacles = 400;
constexpr float weight_towards_open_ground = 2000;
// An edge that has lost a value lies on the rim of what is decided. It counts for more again if its
// direction is known.
constexpr float weight_on_the_rim = 5;
constexpr float weight_of_a_known_direction = 2;
// The search works towards a centre, on which the start pulls this much harder than the end.
constexpr float pull_of_the_start = 2;
// This is added to the squared distance, so that close to the endpoints the failure rates decide.
constexpr float least_remoteness = 20;
// The latest outcome has this share in a failure rate.
constexpr float share_of_latest = 0.15F;
constexpr float first_failure_rate = 0.5F;
// This is added to the number of branches that are expected to survive, so that it is never 0.
constexpr float least_survivors = 0.2F;
// A branch that survives, but changes this many variables, counts as half a failure.
constexpr float changes_of_half_a_failure = 100;
// A decision reads no more open edges than this, so its cost does not grow with a large board.
constexpr int most_edges_read = 256;
// Sorting an edge costs as much as reading it so many times.
constexpr std::int64_t reads_to_sort_an_edge = 4;

bool is_beside_an_obstacle(const Board& board, Cell cell) {
  return std::any_of(all_directions.begin(), all_directions.end(), [&](Direction side) {
    const Cell next = board.neighbour(cell, side);
    return !board.is_empty(next) && board.contains(board.position_of(next));
  });
}

}  // namespace

Branching::Branching(Propagator& propagator, const std::vector<Cell>& cells)
    : propagator_(propagator),
      middles_(propagator.board.grid_size()),
      weights_(Variables::count(propagator.board)),
      failure_rates_(Variables::count(propagator.board)),
      merits_(Variables::count(propagator.board)) {
  const Board& board = propagator.board;
  for (const Cell cell : board.empty_cells()) {
    const Position position = board.position_of(cell);
    middles_[cell] = {static_cast<float>(position.row), static_cast<float>(position.column)};
  }
  for (const Cell cell : cells) {
    for (const Direction side : all_directions) {
      const Variable edge = propagator.variables.edge(cell, side);
      if (!network_.is_open(edge) || weights_[edge] != 0) continue;
      const Cell other = board.neighbour(cell, side);
      edges_.push_back({edge,
                        network_.address_of(edge),
                        {(middles_[cell].row + middles_[other].row) / 2,
                         (middles_[cell].column + middles_[other].column) / 2}});
      const bool is_near = is_beside_an_obstacle(board, cell);
      const bool is_other_near = is_beside_an_obstacle(board, other);
      weights_[edge] = 1;
      if (is_near || is_other_near)
        weights_[edge] =
            is_near == is_other_near ? weight_among_obstacles : weight_towards_open_ground;
      failure_rates_[edge].fill(first_failure_rate);
      for (Values values = 1; values <= any_edge; ++values) update_merit(edge, values);
    }
  }
}

void Branching::begin() {
  const Point centre = centre_of_endpoints();
  const auto open = std::partition(edges_.begin(), edges_.end(), [&](const Edge& edge) {
    return !network_.is_open(edge.variable);
  });
  first_open_ = static_cast<int>(open - edges_.begin());
  edges_read_ += reads_to_sort_an_edge * size_of(edges_);
  // Libraries differ in how they partition and sort, so ties are broken to give one order.
  const auto rank = [&](const Edge& edge) {
    return std::make_pair(-weights_[edge.variable] * remoteness(edge.middle, centre),
                          edge.variable);
  };
  std::sort(open, edges_.end(), [&](const Edge& a, const Edge& b) { return rank(a) < rank(b); });
}

// A box may have no candidates at all.
Branching::Point Branching::centre_of_endpoints() {
  Point sum{};
  float total = 0;
  propagator_.endpoints.for_each_candidate([&](Variable variable, Values endpoint) {
    const Point middle = middles_[Variables::cell_of(variable)];
    const float pull = endpoint == the_start ? pull_of_the_start : 1;
    sum = {sum.row + pull * middle.row, sum.column + pull * middle.column};
    total += pull;
  });
  return total == 0 ? sum : Point{sum.row / total, sum.column / total};
}

inline float Branching::remoteness(Point point, Point centre) {
  const float down = point.row - centre.row;
  const float across = point.column - centre.column;
  const float squared = least_remoteness + down * down + across * across;
  return squared * squared * squared;
}

Variable Branching::choose() {
  const Point centre = centre_of_endpoints();
  Variable best = no_variable;
  float best_score = 0;
  const auto first = edges_.begin() + first_open_;
  auto open = first;
  auto edge = first;
  for (; edge != edges_.end() && edge - open < most_edges_read; ++edge) {
    const Values values = network_.values_at(edge->address);
    if (!has_several(values)) {
      std::iter_swap(edge, open++);
      continue;
    }
    const float score = merits_[edge->variable][values] * remoteness(edge->middle, centre);
    if (score <= best_score) continue;
    best_score = score;
    best = edge->variable;
  }
  edges_read_ += edge - first;
  network_.set(first_open_, static_cast<int>(open - edges_.begin()));
  return best;
}

void Branching::learn(Variable edge, Values before, Values chosen, int changes, bool has_failed) {
  const auto changed = static_cast<float>(changes);
  const float failure = has_failed ? 1 : changed / (changed + changes_of_half_a_failure);
  float& rate = failure_rates_[edge][chosen];
  rate += share_of_latest * (failure - rate);
  update_merit(edge, before);
}

void Branching::update_merit(Variable edge, Values values) {
  const BySet& rates = failure_rates_[edge];
  const float survivors =
      2 + least_survivors - rates[lowest_of(values)] - rates[values - lowest_of(values)];
  const bool has_direction = (values & forwards) == 0 || (values & backwards) == 0;
  float merit = weights_[edge] / (survivors * survivors * survivors * survivors);
  if (values != any_edge) merit *= weight_on_the_rim;
  merits_[edge][values] = has_direction ? weight_of_a_known_direction * merit : merit;
}

}  // namespace game
