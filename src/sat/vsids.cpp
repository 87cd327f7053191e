#include "sat/vsids.hpp"

namespace game {

// A conflict counts this many times for a favoured variable.
constexpr int favoured_bumps = 8;
// Each conflict counts this much more than the last. That is a short memory, as conflicts on a
// board are local.
constexpr double growth_per_conflict = 1.3;

void Vsids::allow(Variable variable, bool is_favoured) {
  Entry& entry = entries_[variable];
  entry.weight = is_favoured ? favoured_bumps : 1;
  entry.activity = 1.0 / (2 + heap_.size());
  insert(variable);
}

void Vsids::backtrack(const Assignment& assignment, int level) {
  for (int i = assignment.size_at(level); i < assignment.size(); ++i) {
    if (entries_[assignment[i].variable].place == out_of_heap) insert(assignment[i].variable);
  }
}

void Vsids::notice_conflict(const std::vector<Variable>& involved) {
  for (const Variable variable : involved) bump(variable);
  increment_ *= growth_per_conflict;
}

void Vsids::bump(Variable variable) {
  Entry& entry = entries_[variable];
  if (entry.place == never_decided) return;
  entry.activity += increment_ * entry.weight;
  if (entry.place != out_of_heap) sift_up(variable, entry.place);

  constexpr double ceiling = 1e100;
  if (entry.activity < ceiling) return;
  for (int index = 0; index < entries_.size(); ++index) {
    entries_[static_cast<Variable>(index)].activity /= ceiling;
  }
  increment_ /= ceiling;
}

bool Vsids::choose(const Assignment& assignment, Variable& chosen) {
  while (heap_.size() > 0) {
    chosen = heap_[0];
    if (assignment.is_open(chosen)) return true;
    remove_top();
  }
  return false;
}

void Vsids::put(Variable variable, int place) {
  heap_[place] = variable;
  entries_[variable].place = place;
}

void Vsids::insert(Variable variable) {
  heap_.push_back(variable);
  sift_up(variable, heap_.size() - 1);
}

void Vsids::sift_up(Variable variable, int place) {
  const double activity = entries_[variable].activity;
  for (; place > 0 && activity_at((place - 1) / 2) < activity; place = (place - 1) / 2) {
    put(heap_[(place - 1) / 2], place);
  }
  put(variable, place);
}

void Vsids::remove_top() {
  entries_[heap_[0]].place = out_of_heap;
  const int size = heap_.size() - 1;
  const Variable last = heap_[size];
  // The gap sinks to the bottom with no hard-to-predict test, and the last entry rises from there.
  int gap = 0;
  for (int child = 1; child < size; child = 2 * gap + 1) {
    child += static_cast<int>(activity_at(child + 1) > activity_at(child) && child + 1 < size);
    put(heap_[child], gap);
    gap = child;
  }
  if (size > 0) sift_up(last, gap);
  heap_.resize(size);
}

}  // namespace game
