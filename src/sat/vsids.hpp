#pragma once

#include "sat/assignment.hpp"

namespace game {

// VSIDS: the next decision is the open variable that was most active in recent conflicts.
class Vsids {
 public:
  Vsids(int variables, Pacer& pacer) : entries_(variables, pacer) {}

  // Lets the search decide this variable. Each conflict that it has a part in counts `weight`
  // times. Before any conflict, those allowed first go first.
  void allow(Variable variable, int weight);
  void bump(Variable variable);
  // Makes every bump so far count for less than those to come.
  void decay() { increment_ *= 1.3; }
  void reopen(Variable variable) {
    if (entries_[variable].place == out_of_heap) insert(variable);
  }
  // False when every allowed variable has one value left.
  bool choose(const Assignment& assignment, Variable& chosen);

 private:
  enum : int { out_of_heap = -1, never_decided = -2 };
  struct Entry {
    double activity = 0;
    int place = never_decided;
    int weight = 0;
  };

  double activity_at(int place) const { return entries_[heap_[place]].activity; }
  void put(Variable variable, int place);
  void insert(Variable variable);
  void sift_up(Variable variable, int place);
  void remove_top();

  Table<Variable, Entry> entries_;
  // A binary heap, most active first.
  Table<int, Variable> heap_;
  double increment_ = 1;
};

}  // namespace game
