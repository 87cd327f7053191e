#include "solver/large/minimiser.hpp"

namespace game {

// After this much work the minimiser gives up. The order search knows more about a whole route, so
// it is then the better hope.
constexpr std::int64_t work_for_any_board = 2000000;
constexpr std::int64_t work_for_each_cell = 1000;

Minimiser::Minimiser(const Context& context, const Domains& settled)
    : context_(context),
      board_(context.premises.board),
      settled_(settled),
      give_up_at_(context.work + work_for_any_board + work_for_each_cell * board_.grid_size()),
      assembly_(board_, settled, context.pacer),
      choices_(assembly_.count_components()) {}

Finding Minimiser::run() {
  for (int component = 0; component < choices_.size(); ++component) {
    const Finding finding = choose(component, {});
    if (finding.kind != Finding::consistent) return finding;
  }
  free_choices_ = choices_;
  Finding finding = check_cells();
  TimeGraph::Cycle cycle{};
  while (finding.kind == Finding::consistent && assembly_.find_cycle(cycle))
    finding = repair(cycle);
  if (finding.kind != Finding::consistent) return finding;
  route_ = assembly_.route();
  // The steps can still make several paths, if two components have each chosen the same endpoint.
  // That is too rare to be worth mending.
  return {route_.has_start() ? Finding::consistent : Finding::unknown};
}

int Minimiser::fewest_stops() const {
  int stops = 0;
  for (const Choice& choice : free_choices_) stops += choice.stops;
  for (const Group& group : groups_) stops += group.extra_stops;
  return stops;
}

void Minimiser::adopt(int component, const Choice& choice) {
  choices_[component] = choice;
  assembly_.adopt(component, choice.values);
}

Finding Minimiser::choose(int component, const std::vector<Literal>& required) {
  const Component& chooser = assembly_.component(component);
  if (context_.work >= give_up_at_ || !Patch::fits(chooser.box)) return {Finding::unknown};
  Patch patch(context_, chooser.box);
  patch.load(settled_);
  for (const Literal literal : required) {
    if (assembly_.component_of(literal) == component) patch.require(literal);
  }
  return patch.search(chooser.cells, give_up_at_ - context_.work, [&](int stops) {
    choices_[component] = {stops, assembly_.adopt_from(patch, component)};
    return stops - 1;
  });
}

// The edges of a cell between two sectors were settled apart, and may not fit together.
Finding Minimiser::check_cells() const {
  const Variables variables(board_);
  for (const Cell cell : board_.empty_cells()) {
    context_.pacer.step();
    Pack pack = static_cast<Pack>(board_.colour(cell)) << first_shape_bit;
    for (const Direction side : all_directions)
      pack |= in_slot(static_cast<int>(side), assembly_.values(variables.edge(cell, side)));
    pack |= in_slot(4, assembly_.values(Variables::of(cell)));
    if (context_.rules.revise(pack) == 0) return {Finding::contradictory, board_.position_of(cell)};
  }
  return {};
}

Finding Minimiser::repair(const TimeGraph::Cycle& cycle) {
  Group group{{}, {cycle.ways_out}};
  for (const Literal literal : group.cycles.front())
    group.components.push_back(assembly_.component_of(literal));
  const auto tied = std::partition(groups_.begin(), groups_.end(), [&](const Group& other) {
    return std::find_first_of(other.components.begin(), other.components.end(),
                              group.components.begin(),
                              group.components.end()) == other.components.end();
  });
  for (auto other = tied; other != groups_.end(); ++other) {
    group.components.insert(group.components.end(), other->components.begin(),
                            other->components.end());
    group.cycles.insert(group.cycles.end(), other->cycles.begin(), other->cycles.end());
  }
  groups_.erase(tied, groups_.end());
  std::sort(group.components.begin(), group.components.end());
  group.components.erase(std::unique(group.components.begin(), group.components.end()),
                         group.components.end());

  // An earlier repair may have paid for a way out that is needless now, so all is chosen afresh.
  for (const int component : group.components) adopt(component, free_choices_[component]);
  fewest_extra_stops_ = any_number_of_stops;
  branch(group, {}, 0);
  context_.work += assembly_.work_to_find_a_cycle();
  context_.pacer.step(assembly_.work_to_find_a_cycle());
  if (context_.work >= give_up_at_) return {Finding::unknown};
  if (fewest_extra_stops_ == any_number_of_stops) return {Finding::contradictory, cycle.place};
  for (std::size_t i = 0; i < group.components.size(); ++i)
    adopt(group.components[i], best_choices_[i]);
  group.extra_stops = fewest_extra_stops_;
  groups_.push_back(std::move(group));
  ++cycles_repaired_;
  return {};
}

// This is branch and bound. Each component has its best choice for what is required so far. If a
// forbidden cycle is present, one of its ways out must be required too, which can only add stops.
// NOLINTNEXTLINE(misc-no-recursion): each level breaks one more of a few cycles.
void Minimiser::branch(const Group& group, std::vector<Literal> required, int extra_stops) {
  const auto present = std::find_if(
      group.cycles.begin(), group.cycles.end(), [&](const std::vector<Literal>& ways_out) {
        return std::all_of(ways_out.begin(), ways_out.end(),
                           [&](Literal literal) { return assembly_.is_false(literal); });
      });
  if (present == group.cycles.end() && extra_stops < fewest_extra_stops_) {
    fewest_extra_stops_ = extra_stops;
    best_choices_.clear();
    for (const int component : group.components) best_choices_.push_back(choices_[component]);
  }
  if (present == group.cycles.end()) return;
  for (const Literal literal : *present) {
    if (extra_stops >= fewest_extra_stops_) return;
    const int component = assembly_.component_of(literal);
    const Choice before = choices_[component];
    required.push_back(literal);
    if (choose(component, required).kind == Finding::consistent)
      branch(group, required, extra_stops + choices_[component].stops - before.stops);
    adopt(component, before);
    required.back().values = any_edge - literal.values;
  }
}

}  // namespace game
