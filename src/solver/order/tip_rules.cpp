#include "solver/order/tip_rules.hpp"

#include <algorithm>
#include <array>

#include "solver/colours.hpp"

namespace game {
namespace {

constexpr int most_cells_in_a_smallest_part = 16;

// Half of a lesson would otherwise be a list of the cells where a tip would excuse it.
void let_stand_in(int part, const std::vector<int>& cells, Learner& learner) {
  learner.require({~Facts::tip_in(part), Facts::starts_in(part), Facts::ends_in(part)});
  learner.require({Facts::tip_in(part), ~Facts::starts_in(part)});
  learner.require({Facts::tip_in(part), ~Facts::ends_in(part)});
  for (const int cell : cells) {
    for (const auto is_in : {Facts::starts_in, Facts::ends_in, Facts::tip_in}) {
      learner.allow_stand_in(variable_of(is_in(cell)), is_in(part));
    }
  }
}

}  // namespace

int TipRules::variables(const Board& board, const Findings& findings) {
  int candidates = 0;
  for (const Cell cell : board.empty_cells()) candidates += findings.may_be_tip(cell) ? 1 : 0;
  // Each part has two members or more.
  return candidates * Assignment::variables_per_group;
}

TipRules::TipRules(const Board& board, const Prunings& prunings, const Findings& findings,
                   Learner& learner)
    : first_part_(board.grid_size() * Facts::groups_per_cell),
      part_around_(first_part_),
      first_member_(1) {
  const Colours colours(board);
  std::array<std::vector<Position>, 2> candidates;
  for (const Cell cell : board.empty_cells()) {
    const int colour = board.colour(cell);
    if (!findings.may_be_tip(cell) || (prunings.colours && !colours.may_start_or_end_on(colour))) {
      learner.require({~Facts::is_tip(cell)});
    } else {
      const bool apart = prunings.colours && colour != colours.commoner();
      candidates[apart ? 1 : 0].push_back(board.position_of(cell));
      learner.allow_guess(variable_of(Facts::starts(cell)), usual_weight);
      learner.allow_guess(variable_of(Facts::ends(cell)), usual_weight);
    }
  }

  std::vector<Literal> starts;
  std::vector<Literal> ends;
  for (std::vector<Position>& cells : candidates) {
    if (cells.empty()) continue;
    const int whole = gather(board, cells.begin(), cells.end(), learner);
    wholes_.push_back(whole);
    starts.push_back(Facts::starts_in(whole));
    ends.push_back(Facts::ends_in(whole));
  }
  learner.require(starts);
  learner.require(ends);
  if (starts.size() < 2) return;
  // One colour has the start, and the other has the end.
  for (const Literal excluded : {ends[0], starts[1]}) {
    for (const Literal chosen : {starts[0], ends[1]}) learner.require({~chosen, ~excluded});
  }
}

// Makes a part of these cells, and returns its group. The depth is a logarithm of their number.
// NOLINTNEXTLINE(misc-no-recursion)
int TipRules::gather(const Board& board, Iterator first, Iterator last, Learner& learner) {
  const auto cells = last - first;
  if (cells == 1) return Facts::cell_group(board.cell_at(*first));
  std::vector<int> members;
  if (cells <= most_cells_in_a_smallest_part) {
    for (; first != last; ++first) members.push_back(Facts::cell_group(board.cell_at(*first)));
  } else {
    const auto middle = halve(first, last);
    members.push_back(gather(board, first, middle, learner));
    members.push_back(gather(board, middle, last, learner));
  }

  const int part = part_around_.size();
  part_around_.push_back(0);
  for (const int member : members) {
    part_around_[member] = part;
    members_.push_back(member);
  }
  first_member_.push_back(members_.size());
  if (cells <= most_cells_in_a_smallest_part) let_stand_in(part, members, learner);
  // Larger parts are guessed before the smaller ones within them.
  int weight = usual_weight;
  for (auto rest = cells; rest > 1; rest /= 2) weight += 2 * usual_weight;
  for (const auto is_in : {Facts::starts_in, Facts::ends_in}) {
    std::vector<Literal> in_a_member{~is_in(part)};
    for (const int member : members) in_a_member.push_back(is_in(member));
    learner.require(in_a_member);
    learner.allow_guess(variable_of(is_in(part)), weight);
  }
  return part;
}

// Cuts across the longer extent, so that parts stay compact.
TipRules::Iterator TipRules::halve(Iterator first, Iterator last) {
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

std::vector<Literal> TipRules::starts_of_others(Seat seat) const {
  std::vector<Literal> literals;
  for (int part : wholes_) {
    for (int bit = 1; bit < seat.seats && part >= first_part_; bit *= 2) {
      const int half = seat.number / bit % 2;
      const int first = first_member_[part - first_part_];
      literals.push_back(~Facts::starts_in(members_[first + 1 - half]));
      part = members_[first + half];
    }
  }
  return literals;
}

bool TipRules::notice(Assignment& assignment, Literal literal) const {
  const int group = Facts::group_of(literal);
  const int shift = index_of(literal) % Assignment::literals_per_group;
  if (literal == Facts::tip_in(group) || literal == ~Facts::tip_in(group)) return true;
  const bool is_here = shift % 2 == 0;
  // A tip that is here is in the part around, and in no other member of it. One that is not in a
  // part is in none of its members.
  const int part = is_here ? part_around_[group] : group;
  if (part < first_part_) return true;
  if (is_here && !assignment.imply_by(Facts::starts_in(part) + shift, literal)) return false;
  for (int i = first_member_[part - first_part_]; i < first_member_[part - first_part_ + 1]; ++i) {
    const Literal absent = Facts::starts_in(members_[i]) + (is_here ? shift + 1 : shift);
    if (members_[i] != group && !assignment.imply_by(absent, literal)) return false;
  }
  return true;
}

}  // namespace game
