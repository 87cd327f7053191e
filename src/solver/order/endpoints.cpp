#include "solver/order/endpoints.hpp"

#include <algorithm>
#include <array>

#include "puzzle/colours.hpp"

namespace game {
namespace {

constexpr int most_cells_in_a_smallest_region = 16;

// Half of a learned clause would otherwise be a list of the cells where an endpoint would excuse
// it.
void let_stand_in(int region, const std::vector<int>& cells, Cdcl& cdcl) {
  cdcl.require(
      {~Variables::endpoint_in(region), Variables::starts_in(region), Variables::ends_in(region)});
  cdcl.require({Variables::endpoint_in(region), ~Variables::starts_in(region)});
  cdcl.require({Variables::endpoint_in(region), ~Variables::ends_in(region)});
  for (const int cell : cells) {
    for (const auto is_in : {Variables::starts_in, Variables::ends_in, Variables::endpoint_in}) {
      cdcl.allow_stand_in(variable_of(is_in(cell)), is_in(region));
    }
  }
}

}  // namespace

int EndpointPropagator::count_variables(const Board& board, const Presolve& presolve) {
  int candidates = 0;
  for (const Cell cell : board.empty_cells()) candidates += presolve.may_be_endpoint(cell) ? 1 : 0;
  // Each region has two members or more.
  return candidates * variables_per_group;
}

EndpointPropagator::EndpointPropagator(const Board& board, const Prunings& prunings,
                                       const Presolve& presolve, Cdcl& cdcl, Pacer& pacer)
    : first_region_(board.grid_size() * Variables::groups_per_cell),
      region_around_(first_region_),
      first_member_(1) {
  const Colours colours(board);
  std::array<std::vector<Position>, 2> candidates;
  for (const Cell cell : board.empty_cells()) {
    pacer.step();
    const int colour = board.colour(cell);
    if (!presolve.may_be_endpoint(cell) ||
        (prunings.colours && !colours.may_start_or_end_on(colour))) {
      cdcl.require({~Variables::is_endpoint(cell)});
    } else {
      const bool apart = prunings.colours && colour != colours.commoner();
      candidates[apart ? 1 : 0].push_back(board.position_of(cell));
      cdcl.allow_decision(variable_of(Variables::starts(cell)), usual_weight);
      cdcl.allow_decision(variable_of(Variables::ends(cell)), usual_weight);
    }
  }

  std::vector<Literal> starts;
  std::vector<Literal> ends;
  for (std::vector<Position>& cells : candidates) {
    if (cells.empty()) continue;
    const int whole = gather(board, cells.begin(), cells.end(), cdcl, pacer);
    wholes_.push_back(whole);
    starts.push_back(Variables::starts_in(whole));
    ends.push_back(Variables::ends_in(whole));
  }
  cdcl.require(starts);
  cdcl.require(ends);
  if (starts.size() < 2) return;
  // One colour has the start, and the other has the end.
  for (const Literal excluded : {ends[0], starts[1]}) {
    for (const Literal chosen : {starts[0], ends[1]}) cdcl.require({~chosen, ~excluded});
  }
}

// Makes a region of these cells, and returns its group. The depth is a logarithm of their number.
// NOLINTNEXTLINE(misc-no-recursion)
int EndpointPropagator::gather(const Board& board, Iterator first, Iterator last, Cdcl& cdcl,
                               Pacer& pacer) {
  pacer.step(10);
  const auto cells = last - first;
  if (cells == 1) return Variables::cell_group(board.cell_at(*first));
  std::vector<int> members;
  if (cells <= most_cells_in_a_smallest_region) {
    for (; first != last; ++first) members.push_back(Variables::cell_group(board.cell_at(*first)));
  } else {
    const auto middle = halve(first, last);
    members.push_back(gather(board, first, middle, cdcl, pacer));
    members.push_back(gather(board, middle, last, cdcl, pacer));
  }

  const int region = region_around_.size();
  region_around_.push_back(0);
  for (const int member : members) {
    region_around_[member] = region;
    members_.push_back(member);
  }
  first_member_.push_back(members_.size());
  if (cells <= most_cells_in_a_smallest_region) let_stand_in(region, members, cdcl);
  // Larger regions are decided before the smaller ones within them.
  int weight = usual_weight;
  for (auto rest = cells; rest > 1; rest /= 2) weight += 2 * usual_weight;
  for (const auto is_in : {Variables::starts_in, Variables::ends_in}) {
    std::vector<Literal> in_a_member{~is_in(region)};
    for (const int member : members) in_a_member.push_back(is_in(member));
    cdcl.require(in_a_member);
    cdcl.allow_decision(variable_of(is_in(region)), weight);
  }
  return region;
}

// Cuts across the longer extent, so that regions stay compact.
EndpointPropagator::Iterator EndpointPropagator::halve(Iterator first, Iterator last) {
  Position low = *first;
  Position high = *first;
  std::for_each(first, last, [&](Position cell) {
    low = {std::min(low.row, cell.row), std::min(low.column, cell.column)};
    high = {std::max(high.row, cell.row), std::max(high.column, cell.column)};
  });
  const bool by_row = high.row - low.row >= high.column - low.column;
  return std::stable_partition(first, last, [&](Position cell) {
    return by_row ? 2 * cell.row < low.row + high.row : 2 * cell.column < low.column + high.column;
  });
}

std::vector<Literal> EndpointPropagator::starts_of_others(Share share) const {
  std::vector<Literal> literals;
  for (int region : wholes_) {
    for (int bit = 1; bit < share.workers && region >= first_region_; bit *= 2) {
      const int half = share.number / bit % 2;
      const int first = first_member_[region - first_region_];
      literals.push_back(~Variables::starts_in(members_[first + 1 - half]));
      region = members_[first + half];
    }
  }
  return literals;
}

bool EndpointPropagator::propagate(Assignment& assignment) {
  for (; seen_ < assignment.size(); ++seen_) {
    const Literal literal = assignment[seen_];
    const Cell cell = Variables::cell_of(literal);
    const bool is_news = literal == Variables::starts(cell) || literal == Variables::ends(cell) ||
                         group_of(literal) >= first_region_;
    if (is_news && !notice(assignment, literal)) return false;
  }
  return true;
}

bool EndpointPropagator::notice(Assignment& assignment, Literal literal) const {
  const int group = group_of(literal);
  const int shift = bit_of(literal);
  if (literal == Variables::endpoint_in(group) || literal == ~Variables::endpoint_in(group))
    return true;
  const bool is_here = shift % 2 == 0;
  // An endpoint that is here is in the region around, and in no other member of it. One that is not
  // in a region is in none of its members.
  const int region = is_here ? region_around_[group] : group;
  if (region < first_region_) return true;
  if (is_here && !assignment.imply_by(Variables::starts_in(region) + shift, literal)) return false;
  for (int i = first_member_[region - first_region_]; i < first_member_[region - first_region_ + 1];
       ++i) {
    const Literal absent = Variables::starts_in(members_[i]) + (is_here ? shift + 1 : shift);
    if (members_[i] != group && !assignment.imply_by(absent, literal)) return false;
  }
  return true;
}

}  // namespace game
