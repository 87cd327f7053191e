#include "solver/large/lister.hpp"

#include <map>

namespace game {

bool Lister::find_patterns(std::int64_t most_bytes) {
  bytes_left_ = most_bytes;
  for (int component = 0; component < assembly_.count_components(); ++component) {
    if (!find_patterns_of(component)) return false;
  }
  return true;
}

bool Lister::find_patterns_of(int component) {
  // This is about a second's worth.
  constexpr std::int64_t most_work = 50000000;
  const Component& chooser = assembly_.component(component);
  Patch patch(context_, chooser.box);
  patch.load(settled_);
  std::map<Assembly::Choice, Assembly::Choice> by_steps;
  const Finding finding = patch.search(chooser.cells, most_work, [&](int /*stops*/) {
    const Assembly::Choice choice = assembly_.adopt_from(patch, component);
    Assembly::Choice steps = choice;
    for (std::size_t i = 0; i < steps.size(); ++i)
      steps[i] &= i % Variables::per_cell == Variables::of_cell ? 0 : Values{a_step};
    // A gap that can run either way with these steps keeps both values.
    Assembly::Choice& pattern = by_steps.emplace(steps, choice).first->second;
    for (std::size_t i = 0; i < choice.size(); ++i) pattern[i] |= choice[i];
    bytes_left_ -= size_of(choice);
    return bytes_left_ >= 0 ? any_number_of_stops : -1;
  });
  patterns_.push_back({});
  for (const auto& entry : by_steps) patterns_[component].push_back(entry.second);
  return finding.kind == Finding::consistent && bytes_left_ >= 0;
}

void Lister::list(const std::function<void(const Route&)>& each) {
  digits_.resize(patterns_.size());
  for (int component = 0; component < patterns_.size(); ++component)
    assembly_.adopt(component, patterns_[component][0]);
  while (try_combination(each)) context_.pacer.step(size_of(cycles_));
}

// Tries the present combination, and goes on to the next. False if there is none.
bool Lister::try_combination(const std::function<void(const Route&)>& each) {
  if (last_to_blame() == patterns_.size()) {
    context_.work += assembly_.work_to_find_a_cycle();
    TimeGraph::Cycle cycle{};
    if (assembly_.find_cycle(cycle)) {
      cycles_.push_back(cycle.ways_out);
    } else {
      context_.work += context_.premises.board.grid_size();
      const Route route = assembly_.route();
      if (route.has_start()) each(route);
    }
  }
  return advance(std::min(last_to_blame(), patterns_.size() - 1));
}

// A known cycle that is present stays until the last of its components changes. This gives the
// earliest such component, or the number of components if no known cycle is present.
int Lister::last_to_blame() const {
  int earliest = patterns_.size();
  for (const std::vector<Literal>& ways_out : cycles_) {
    int last = -1;
    for (const Literal literal : ways_out) {
      last =
          std::max(last, assembly_.is_false(literal) ? assembly_.component_of(literal) : earliest);
    }
    earliest = std::min(earliest, last);
  }
  return earliest;
}

// Goes to the next combination that differs in this component or an earlier one.
bool Lister::advance(int component) {
  for (int next = patterns_.size() - 1; next >= 0; --next) {
    const int digit = next > component ? 0 : (digits_[next] + 1) % patterns_[next].size();
    if (std::exchange(digits_[next], digit) != digit) assembly_.adopt(next, patterns_[next][digit]);
    if (digit != 0) return true;
  }
  return false;
}

}  // namespace game
