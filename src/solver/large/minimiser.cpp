#include "solver/large/minimiser.hpp"

#include "puzzle/replay.hpp"
#include "solver/portfolio/incumbent.hpp"

namespace game {

Minimiser::Minimiser(const Premises& premises, const Domains& settled,
                     std::atomic<std::int64_t>& work, Pacer& pacer)
    : premises_(premises),
      board_(premises.board),
      settled_(settled),
      work_(work),
      // Beyond this the ordinary search, which knows more of a whole route, is the better hope.
      give_up_at_(work + 2000000 + 1000 * std::int64_t{board_.grid_size()}),
      pacer_(pacer),
      component_of_(board_.grid_size()),
      chosen_(settled) {
  for (const Component& component : open_components(board_, settled, pacer)) {
    for (const Position place : component.cells)
      component_of_[board_.cell_at(place)] = components_.size();
    components_.push_back(component);
  }
  choices_.resize(components_.size());
}

Finding Minimiser::run() {
  for (int component = 0; component < components_.size(); ++component) {
    const Finding finding = choose(component, {});
    if (finding.kind != Finding::fine) return finding;
  }
  free_choices_ = choices_;
  Finding finding = check_cells();
  while (finding.kind == Finding::fine && !read_route()) {
    finding = forbid(clause_against_a_cycle(
        board_, [&](Literal literal) { return is_false(literal); }, pacer_));
  }
  return finding;
}

template <typename Visit>
void Minimiser::for_each_variable(int component, Visit visit) const {
  for (const Position place : components_[component].cells) {
    for (int kind = 0; kind < Variables::per_cell; ++kind)
      visit(Variables::of(board_.cell_at(place)) + kind);
  }
}

void Minimiser::adopt(int component, const Choice& choice) {
  choices_[component] = choice;
  auto value = choice.values.begin();
  for_each_variable(component, [&](Variable variable) { chosen_[variable] = *value++; });
}

Finding Minimiser::choose(int component, const std::vector<Literal>& required) {
  if (work_ >= give_up_at_) return {Finding::given_up};
  const std::vector<Position>& cells = components_[component].cells;
  Patch patch(premises_, components_[component].box, pacer_);
  patch.load(settled_);
  for (const Literal literal : required) {
    if (component_of(literal) == component) patch.require(literal);
  }
  const Patch::Verdict verdict = patch.search(cells, give_up_at_ - work_, [&](int stops) {
    for (const Position place : cells) patch.store({place, place}, chosen_);
    choices_[component] = {stops, {}};
    for_each_variable(component, [&](Variable variable) {
      choices_[component].values.push_back(chosen_[variable]);
    });
  });
  work_ += patch.work();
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
      state |=
          TableConstraint::at_slot(chosen_[table.variable_at(Variables::of(cell), slot)], slot);
    if (table.supported(state) == 0) return {Finding::contradiction, board_.position_of(cell)};
  }
  return {};
}

// False unless the steps lead over every cell, and are those that the ball really takes.
bool Minimiser::read_route() {
  const Variables variables(board_);
  const std::vector<Cell> cells = board_.empty_cells();
  const auto start = std::find_if(cells.begin(), cells.end(), [&](Cell cell) {
    return std::all_of(all_directions.begin(), all_directions.end(),
                       [&](Direction side) { return is_false(variables.steps_in(cell, side)); });
  });
  if (start == cells.end()) return false;
  route_ = {board_.position_of(*start), {}};
  Cell ball = *start;
  for (std::size_t covered = 1; covered < cells.size(); ++covered) {
    pacer_.step();
    std::size_t side = 0;
    while (side < all_directions.size() &&
           is_false(variables.steps_out(ball, all_directions[side])))
      ++side;
    if (side == all_directions.size()) return false;
    if (route_.moves.empty() || route_.moves.back() != all_directions[side])
      route_.moves.push_back(all_directions[side]);
    ball = board_.neighbour(ball, all_directions[side]);
  }
  return replay(board_, route_).verdict == Verdict::wins;
}

Finding Minimiser::forbid(const std::vector<Literal>& cycle) {
  // With no cycle, the steps make several paths. That takes an endpoint too many, and is too rare
  // to mend.
  if (cycle.empty()) return {Finding::given_up};
  const Finding no_route{Finding::contradiction,
                         board_.position_of(Variables::cell_of(variable_of(cycle.front())))};
  Knot knot{{}, {{}}};
  for (const Literal literal : cycle) {
    if ((settled_[variable_of(literal)] & values_of(literal)) == 0) continue;
    knot.clauses.front().push_back(literal);
    knot.components.push_back(component_of(literal));
  }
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
  return {};
}

// Branch and bound. Each component has its best choice for what is required, so if a clause is
// false, one of its literals must be required too, which can only add stops.
// NOLINTNEXTLINE(misc-no-recursion): each level makes one more of a few clauses true.
void Minimiser::branch(const Knot& knot, std::vector<Literal> required, int extra_stops) {
  const auto broken = std::find_if(
      knot.clauses.begin(), knot.clauses.end(), [&](const std::vector<Literal>& clause) {
        return std::all_of(clause.begin(), clause.end(),
                           [&](Literal literal) { return is_false(literal); });
      });
  if (broken == knot.clauses.end() && extra_stops < fewest_extra_stops_) {
    fewest_extra_stops_ = extra_stops;
    best_choices_.clear();
    for (const int component : knot.components) best_choices_.push_back(choices_[component]);
  }
  if (broken == knot.clauses.end()) return;
  for (const Literal literal : *broken) {
    if (extra_stops >= fewest_extra_stops_) return;
    const int component = component_of(literal);
    const Choice before = choices_[component];
    required.push_back(literal);
    if (choose(component, required).kind == Finding::fine)
      branch(knot, required, extra_stops + choices_[component].stops - before.stops);
    adopt(component, before);
    required.back() = ~literal;
  }
}

}  // namespace game
