#include "solver/large/minimiser.hpp"

#include "solver/incumbent.hpp"

namespace game {

// Beyond this the ordinary search, which knows more of a whole route, is the better hope.
constexpr std::int64_t work_for_any_board = 2000000;
constexpr std::int64_t work_for_each_cell = 1000;

Minimiser::Minimiser(const Premises& premises, const Domains& settled, Meter& work, Pacer& pacer)
    : premises_(premises),
      board_(premises.board),
      settled_(settled),
      work_(work),
      give_up_at_(work + work_for_any_board + work_for_each_cell * board_.grid_size()),
      pacer_(pacer),
      assembly_(board_, settled, pacer),
      choices_(assembly_.count_components()) {}

Finding Minimiser::run() {
  for (int component = 0; component < choices_.size(); ++component) {
    const Finding finding = choose(component, {});
    if (finding.kind != Finding::fine) return finding;
  }
  free_choices_ = choices_;
  Finding finding = check_cells();
  while (finding.kind == Finding::fine && !assembly_.makes_route(route_)) finding = repair_cycle();
  return finding;
}

void Minimiser::adopt(int component, const Choice& choice) {
  choices_[component] = choice;
  assembly_.adopt(component, choice.values);
}

Finding Minimiser::choose(int component, const std::vector<Literal>& required) {
  const Component& chooser = assembly_.component(component);
  if (work_ >= give_up_at_ || !Patch::fits(chooser.box)) return {Finding::given_up};
  Patch patch(premises_, chooser.box, work_, pacer_);
  patch.load(settled_);
  for (const Literal literal : required) {
    if (assembly_.component_of(literal) == component) patch.require(literal);
  }
  const Patch::Verdict verdict = patch.search(chooser.cells, give_up_at_ - work_, [&](int stops) {
    choices_[component] = {stops, assembly_.adopt_from(patch, component)};
  });
  if (verdict == Patch::Verdict::unknown) return {Finding::given_up};
  return {verdict == Patch::Verdict::consistent ? Finding::fine : Finding::contradiction,
          patch.trouble()};
}

// The edges of a cell between two tiles were settled apart, and may not fit together.
Finding Minimiser::check_cells() const {
  TableConstraint table = cell_table(board_, premises_.prunings);
  for (const Cell cell : board_.empty_cells()) {
    pacer_.step();
    TableConstraint::State state = 0;
    for (int slot = 0; slot < cell_slots; ++slot)
      state |= TableConstraint::at_slot(
          assembly_.values(table.variable_at(Variables::of(cell), slot)), slot);
    if (table.supported(state) == 0) return {Finding::contradiction, board_.position_of(cell)};
  }
  return {};
}

Finding Minimiser::repair_cycle() {
  Finding no_route{Finding::contradiction};
  Knot knot{{}, {{}}};
  // With no cycle, the steps make several paths. That takes an endpoint too many, and is too rare
  // to mend.
  if (!assembly_.has_cycle(knot.clauses.front(), no_route.place)) return {Finding::given_up};
  for (const Literal literal : knot.clauses.front())
    knot.components.push_back(assembly_.component_of(literal));
  const auto tied = std::partition(knots_.begin(), knots_.end(), [&](const Knot& other) {
    return std::find_first_of(other.components.begin(), other.components.end(),
                              knot.components.begin(),
                              knot.components.end()) == other.components.end();
  });
  for (auto other = tied; other != knots_.end(); ++other) {
    knot.components.insert(knot.components.end(), other->components.begin(),
                           other->components.end());
    knot.clauses.insert(knot.clauses.end(), other->clauses.begin(), other->clauses.end());
  }
  knots_.erase(tied, knots_.end());
  std::sort(knot.components.begin(), knot.components.end());
  knot.components.erase(std::unique(knot.components.begin(), knot.components.end()),
                        knot.components.end());

  for (const int component : knot.components) adopt(component, free_choices_[component]);
  fewest_extra_stops_ = too_many_rolls;
  branch(knot, {}, 0);
  work_ += board_.grid_size();
  if (work_ >= give_up_at_) return {Finding::given_up};
  if (fewest_extra_stops_ == too_many_rolls) return no_route;
  for (std::size_t i = 0; i < knot.components.size(); ++i)
    adopt(knot.components[i], best_choices_[i]);
  knots_.push_back(std::move(knot));
  ++cycles_repaired_;
  return {};
}

// Branch and bound. Each component has its best choice for what is required, so if a clause is
// false, one of its literals must be required too, which can only add stops.
// NOLINTNEXTLINE(misc-no-recursion): each level makes one more of a few clauses true.
void Minimiser::branch(const Knot& knot, std::vector<Literal> required, int extra_stops) {
  const auto broken = std::find_if(
      knot.clauses.begin(), knot.clauses.end(), [&](const std::vector<Literal>& clause) {
        return std::all_of(clause.begin(), clause.end(),
                           [&](Literal literal) { return assembly_.is_false(literal); });
      });
  if (broken == knot.clauses.end() && extra_stops < fewest_extra_stops_) {
    fewest_extra_stops_ = extra_stops;
    best_choices_.clear();
    for (const int component : knot.components) best_choices_.push_back(choices_[component]);
  }
  if (broken == knot.clauses.end()) return;
  for (const Literal literal : *broken) {
    if (extra_stops >= fewest_extra_stops_) return;
    const int component = assembly_.component_of(literal);
    const Choice before = choices_[component];
    required.push_back(literal);
    if (choose(component, required).kind == Finding::fine)
      branch(knot, required, extra_stops + choices_[component].stops - before.stops);
    adopt(component, before);
    required.back() = ~literal;
  }
}

}  // namespace game
