#pragma once

#include "sat/brancher.hpp"

namespace game {

// VSIDS: the next decision is the open variable that was most active in recent conflicts.
class Vsids final : public Brancher {
 public:
  Vsids(int variables, Pacer& pacer) : entries_(variables, pacer) {}

  // Before any conflict, those allowed first go first.
  void allow(Variable variable, bool is_favoured) override;
  bool choose(const Assignment& assignment, Variable& chosen) override;
  void backtrack(const Assignment& assignment, int level) override;
  void notice_conflict(const std::vector<Variable>& involved) override;

 private:
  enum : int { out_of_heap = -1, never_decided = -2 };
  struct Entry {
    double activity = 0;
    int place = never_decided;
    // How many times a conflict counts.
    int weight = 0;
  };

  double activity_at(int place) const { return entries_[heap_[place]].activity; }
  void bump(Variable variable);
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
