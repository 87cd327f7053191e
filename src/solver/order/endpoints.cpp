#include "solver/order/endpoints.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "puzzle/box.hpp"

namespace game {
namespace {

constexpr std::array<Values, 2> each_endpoint{{Variables::the_start, Variables::the_end}};

// Cuts at the median of the longer extent, as a k-d tree does, so that regions are compact and
// alike.
std::array<std::vector<Position>, 2> halves_of(std::vector<Position> cells) {
  Box box{cells.front(), cells.front()};
  for (const Position cell : cells) box = hull(box, {cell, cell});
  const auto rank = [&](Position cell) {
    return box.height() >= box.width() ? std::make_pair(cell.row, cell.column)
                                       : std::make_pair(cell.column, cell.row);
  };
  const auto middle = cells.begin() + size_of(cells) / 2;
  std::nth_element(cells.begin(), middle, cells.end(),
                   [&](Position a, Position b) { return rank(a) < rank(b); });
  return {{{cells.begin(), middle}, {middle, cells.end()}}};
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): the depth is a logarithm of the number of cells.
Variable EndpointPropagator::add_region(const std::vector<Position>& cells, int smallest,
                                        Pacer& pacer) {
  pacer.step(size_of(cells));
  const bool is_smallest = size_of(cells) <= smallest;
  std::vector<Variable> members;
  if (is_smallest) {
    for (const Position cell : cells) members.push_back(Variables::of(board_.cell_at(cell)));
    std::sort(members.begin(), members.end());
  } else {
    for (const std::vector<Position>& half : halves_of(cells))
      members.push_back(add_region(half, smallest, pacer));
  }

  const auto region = static_cast<Variable>(region_around_.size());
  region_around_.push_back(no_variable);
  members_.push_back(members);
  if (is_smallest) smallest_regions_.push_back(region);
  for (const Variable member : members) {
    region_around_[member] = region;
    // Half of a learned clause would otherwise list the cells where an endpoint would excuse it. A
    // region has each endpoint that its cell has, and may have any if the cell has none.
    if (is_smallest)
      cdcl_.allow_stand_in(
          member, region,
          {{all_values, Variables::the_start, Variables::the_end, Variables::both}});
  }
  for (const Values endpoint : each_endpoint) {
    std::vector<Literal> in_a_member{~literal_of(region, endpoint)};
    for (const Variable member : members) in_a_member.push_back(literal_of(member, endpoint));
    cdcl_.require(in_a_member);
  }
  return region;
}

std::vector<Variable> EndpointPropagator::halves_of_region(Variable region) const {
  return is_region(members_of(region).front()) ? members_of(region) : std::vector<Variable>{region};
}

Variable EndpointPropagator::first_cell_of(Variable region) const {
  while (is_region(region)) region = members_of(region).front();
  return region;
}

bool EndpointPropagator::steer(Cdcl& cdcl) {
  constexpr int most_quarters = 8;
  if (size_of(smallest_regions_) <= most_quarters) return false;
  for (const Values endpoint : each_endpoint) {
    for (const Variable region : smallest_regions_) {
      if (cdcl.assignment().try_deciding(literal_of(region, endpoint))) return true;
    }
  }
  return false;
}

// An endpoint that is here is in the region around, and in no other member of it. One that is not
// in a region is in none of its members.
bool EndpointPropagator::propagate(Assignment& assignment) {
  if (members_.size() == 0) return true;
  for (; seen_ < assignment.size(); ++seen_) {
    const Narrowing& step = assignment[seen_];
    const Variable around = region_around_[step.variable];
    if (around == no_variable && !is_region(step.variable)) continue;
    for (const Values endpoint : each_endpoint) {
      const Literal here = literal_of(step.variable, endpoint);
      if (step.makes_true(here) && around != no_variable &&
          !(assignment.imply(literal_of(around, endpoint), ~here) &&
            rule_out_in_members(assignment, around, ~here, endpoint))) {
        return false;
      }
      if (step.makes_true(~here) && is_region(step.variable) &&
          !rule_out_in_members(assignment, step.variable, here, endpoint))
        return false;
    }
  }
  return true;
}

bool EndpointPropagator::rule_out_in_members(Assignment& assignment, Variable region, Literal cause,
                                             Values endpoint) const {
  for (const Variable member : members_of(region)) {
    if (member != variable_of(cause) && !assignment.imply(~literal_of(member, endpoint), cause))
      return false;
  }
  return true;
}

}  // namespace game
