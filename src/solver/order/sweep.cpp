#include "solver/order/sweep.hpp"

#include <algorithm>

namespace game {
namespace {

// An edge's score is the product of these, of its remoteness cubed, and of the impacts of its two
// branches.
//
// A favoured edge goes before any other.
constexpr float favoured_weight = 1e6F;
// An edge that has its order lies on the rim, or near it.
constexpr float rim_weight = 3;
// Added to the squared distance, so that close to the endpoints the impacts decide.
constexpr float least_remoteness = 20;
// More than most turn out to have, so that each is tried.
constexpr float first_impact = 300;
// Keeps a branch that implies nothing from outweighing all else in the product.
constexpr int least_impact = 10;
// An impact is a moving average over about so many decisions.
constexpr float impacts_remembered = 5;

// Moves to the front those of the first `count` items that are wanted, and says how many they are.
template <typename Item, typename IsWanted>
int bring_forward(std::vector<Item>& items, int count, IsWanted is_wanted) {
  return static_cast<int>(std::partition(items.begin(), items.begin() + count, is_wanted) -
                          items.begin());
}

}  // namespace

Sweep::Sweep(const Board& board) : board_(board), impacts_(Variables::count(board)) {
  for (const Cell cell : board.empty_cells())
    cells_.push_back({Variables::of(cell), middle_of(Variables::of(cell)), 0});
}

Sweep::Point Sweep::middle_of(Variable variable) const {
  const Position cell = board_.position_of(Variables::cell_of(variable));
  const Variables::Kind kind = Variables::kind_of(variable);
  return {static_cast<float>(cell.row) + (kind == Variables::of_lower_edge ? 0.5F : 0),
          static_cast<float>(cell.column) + (kind == Variables::of_right_edge ? 0.5F : 0)};
}

void Sweep::allow(Variable edge, bool is_favoured) {
  edges_.push_back({edge, middle_of(edge), is_favoured ? favoured_weight : 1});
  impacts_[edge].fill(first_impact);
}

bool Sweep::choose(const Assignment& assignment, Variable& chosen) {
  const Counts open = gather_open(assignment);
  const Point centre = centre_of_endpoints(assignment, open.cells);
  places_read_ += open.edges + open.cells;
  float best = 0;
  std::for_each(edges_.begin(), edges_.begin() + open.edges, [&](const Place& edge) {
    const float down = edge.middle.row - centre.row;
    const float across = edge.middle.column - centre.column;
    const float remoteness = least_remoteness + down * down + across * across;
    const Values values = assignment.values(edge.variable);
    const bool has_order = !assignment.is_open(literal_of(edge.variable, Variables::forwards));
    const auto& impacts = impacts_[edge.variable];
    const float score = edge.weight * (has_order ? rim_weight : 1) * remoteness * remoteness *
                        remoteness * impacts[lowest_of(values)] *
                        impacts[values - lowest_of(values)];
    if (score <= best) return;
    best = score;
    chosen = edge.variable;
  });
  return open.edges > 0;
}

Sweep::Counts Sweep::gather_open(const Assignment& assignment) {
  if (levels_.empty()) levels_.push_back({size_of(edges_), size_of(cells_)});
  const Counts outer = levels_.back();
  levels_.resize(static_cast<std::size_t>(assignment.level()) + 1, outer);
  levels_.back() = {
      bring_forward(edges_, outer.edges,
                    [&](const Place& edge) { return assignment.is_open(edge.variable); }),
      bring_forward(cells_, outer.cells, [&](const Place& cell) {
        return assignment.values(cell.variable) != Variables::neither;
      })};
  return levels_.back();
}

// Some cell may be the start, or there would have been a conflict. The start pulls harder: its
// region changes less often, so what is learned near it serves for longer.
Sweep::Point Sweep::centre_of_endpoints(const Assignment& assignment, int cells) const {
  Point sum{};
  float total = 0;
  std::for_each(cells_.begin(), cells_.begin() + cells, [&](const Place& cell) {
    const Values values = assignment.values(cell.variable);
    const float pull = ((values & Variables::the_start) != 0 ? 2.0F : 0) +
                       ((values & Variables::the_end) != 0 ? 1.0F : 0);
    sum = {sum.row + pull * cell.middle.row, sum.column + pull * cell.middle.column};
    total += pull;
  });
  return {sum.row / total, sum.column / total};
}

void Sweep::backtrack(const Assignment& /*assignment*/, int level) {
  levels_.resize(std::min(levels_.size(), static_cast<std::size_t>(level) + 1));
}

void Sweep::notice_effects(const Assignment& assignment, int cause) {
  const Narrowing& step = assignment[cause];
  if (index_of(step.variable) >= impacts_.size()) return;
  float& average = impacts_[step.variable][step.after];
  average +=
      (static_cast<float>(least_impact + assignment.size() - cause) - average) / impacts_remembered;
}

}  // namespace game
