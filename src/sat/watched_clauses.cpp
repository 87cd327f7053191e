#include "sat/watched_clauses.hpp"

#include <utility>

namespace game {

void WatchedClauses::watch(const ClauseStore& store, Clause clause) {
  const Literal* literals = store.literals(clause).begin();
  add(literals[0], {literals[1], clause});
  add(literals[1], {literals[0], clause});
}

void WatchedClauses::clear() {
  for (int index = 0; index < lists_.size(); ++index) lists_[static_cast<Literal>(index)] = {};
  pool_.resize(0);
}

void WatchedClauses::add(Literal literal, Watch watch) {
  List& list = lists_[literal];
  if (list.size == list.capacity) {
    const int moved_to = pool_.size();
    list.capacity = 2 * list.capacity + 2;
    pool_.resize(moved_to + list.capacity);
    for (int i = 0; i < list.size; ++i) pool_[moved_to + i] = pool_[list.first + i];
    list.first = moved_to;
  }
  pool_[list.first + list.size++] = watch;
}

bool WatchedClauses::propagate(Assignment& assignment) {
  // What this pass implies waits for the next, so that cheaper propagators see it first.
  for (const int end = assignment.size(); seen_ < end;) {
    const Literal falsified = ~assignment[seen_++];
    if (lists_[falsified].size != 0 && !visit_watchers(assignment, falsified)) return false;
  }
  return true;
}

bool WatchedClauses::visit_watchers(Assignment& assignment, Literal falsified) {
  const List list = lists_[falsified];
  visits_ += list.size;
  bool consistent = true;
  int kept = list.first;
  for (int next = list.first; next < list.first + list.size; ++next) {
    const Watch watch = pool_[next];
    pool_[kept++] = watch;
    if (assignment.is_true(watch.blocker) || !consistent) continue;

    Literal* literals = assignment.clauses().first_literal(watch.clause);
    const Literal other = literals[literals[0] == falsified ? 1 : 0];
    pool_[kept - 1].blocker = other;
    if (assignment.is_true(other)) continue;

    Literal* replacement = find_replacement(assignment, watch.clause);
    if (replacement == nullptr) {
      consistent = assignment.imply(other, {watch.clause, Reason::watched});
    } else if (assignment.is_true(*replacement)) {
      pool_[kept - 1].blocker = *replacement;
    } else {
      literals[0] = other;
      literals[1] = std::exchange(*replacement, falsified);
      add(literals[1], {other, watch.clause});
      --kept;
    }
  }
  lists_[falsified].size = kept - list.first;
  return consistent;
}

// An unwatched literal that is not false. Going on from the last find keeps long clauses cheap.
Literal* WatchedClauses::find_replacement(Assignment& assignment, Clause clause) {
  ClauseStore& store = assignment.clauses();
  Literal* literals = store.first_literal(clause);
  const int length = store.get(clause, ClauseStore::length);
  const int from = store.get(clause, ClauseStore::search_from);
  int found = from;
  while (found < length && assignment.is_false(literals[found])) ++found;
  visits_ += 2 + (found - from) / 4;
  if (found == length) {
    found = 2;
    while (found < from && assignment.is_false(literals[found])) ++found;
    visits_ += found / 4;
    if (found == from) return nullptr;
  }
  store.set(clause, ClauseStore::search_from, found);
  return literals + found;
}

}  // namespace game
