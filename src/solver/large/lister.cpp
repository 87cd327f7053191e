#include "solver/large/lister.hpp"

#include <map>

namespace game {

bool Lister::find_patterns() {
  for (int component = 0; component < assembly_.count_components(); ++component) {
    if (!find_patterns_of(component)) return false;
  }
  return true;
}

bool Lister::find_patterns_of(int component) {
  constexpr std::size_t most_bytes = 40000000;
  // About a second's worth.
  constexpr std::int64_t most_work = 50000000;
  const Component& chooser = assembly_.component(component);
  Patch patch(premises_, chooser.box, work_, pacer_);
  patch.load(settled_);
  std::map<Assembly::Choice, Assembly::Choice> by_steps;
  const Patch::Verdict verdict = patch.list(chooser.cells, most_work, [&] {
    const Assembly::Choice choice = assembly_.adopt_from(patch, component);
    Assembly::Choice steps = choice;
    for (std::size_t i = 0; i < steps.size(); ++i)
      steps[i] &= i % Variables::per_cell == Variables::of_cell ? Values{0} : Variables::a_step;
    // A gap that can run either way with these steps keeps both values.
    Assembly::Choice& pattern = by_steps.emplace(steps, choice).first->second;
    for (std::size_t i = 0; i < choice.size(); ++i) pattern[i] |= choice[i];
    bytes_ += choice.size();
    return bytes_ <= most_bytes;
  });
  patterns_.push_back({});
  for (const auto& entry : by_steps) patterns_[component].push_back(entry.second);
  return verdict == Patch::Verdict::consistent;
}

void Lister::list(const std::function<void(const Route&)>& each) {
  digits_.resize(patterns_.size());
  for (int component = 0; component < patterns_.size(); ++component)
    assembly_.adopt(component, patterns_[component][0]);
  while (try_combination(each)) pacer_.step(size_of(nogoods_));
}

// False if it was the last.
bool Lister::try_combination(const std::function<void(const Route&)>& each) {
  if (last_to_blame() == patterns_.size()) {
    work_ += premises_.board.grid_size();
    Route route;
    std::vector<Literal> ways_out;
    Position place{};
    if (assembly_.makes_route(route)) {
      each(route);
    } else if (assembly_.has_cycle(ways_out, place)) {
      nogoods_.push_back(ways_out);
    }
  }
  return advance(std::min(last_to_blame(), patterns_.size() - 1));
}

// A nogood that is false stays so until its last component changes. This gives the earliest such
// component, or the number of components if no nogood is false.
int Lister::last_to_blame() const {
  int earliest = patterns_.size();
  for (const std::vector<Literal>& nogood : nogoods_) {
    int last = -1;
    for (const Literal literal : nogood) {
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
