#include "sat/watched_clauses.hpp"

#include <utility>

namespace game {
namespace {

// A bit for each set that has none of these values.
std::uint32_t sets_without(Values values) {
  static constexpr std::array<std::uint16_t, all_values + 1> sets{
      {0xFFFF, 0x5555, 0x3333, 0x1111, 0x0F0F, 0x0505, 0x0303, 0x0101, 0x00FF, 0x0055, 0x0033,
       0x0011, 0x000F, 0x0005, 0x0003, 0x0001}};
  return sets[values];
}

}  // namespace

void WatchedClauses::watch(const ClauseStore& store, Clause clause) {
  const Literal* literals = store.literals(clause).begin();
  add(literals[0], {literals[1], clause});
  add(literals[1], {literals[0], clause});
}

void WatchedClauses::clear() {
  for (int index = 0; index < lists_.size(); ++index) lists_[index] = {};
  for (int index = 0; index < variables_.size(); ++index)
    variables_[static_cast<Variable>(index)].used = 0;
  pool_.resize(0);
}

void WatchedClauses::add(Literal literal, Watch watch) {
  Lists& lists = variables_[variable_of(literal)];
  if (lists.first == 0) {
    lists.first = lists_.size();
    lists_.resize(lists.first + int{all_values});
  }
  lists.used |= 1U << values_of(literal);
  List& list = list_of(literal);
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
    const Narrowing& step = assignment[seen_++];
    std::uint32_t falsified =
        variables_[step.variable].used & sets_without(step.after) & ~sets_without(step.before);
    for (; falsified != 0; falsified &= falsified - 1) {
      if (!visit_watchers(assignment,
                          literal_of(step.variable, static_cast<Values>(lowest_bit(falsified)))))
        return false;
    }
  }
  return true;
}

bool WatchedClauses::visit_watchers(Assignment& assignment, Literal falsified) {
  const List list = list_of(falsified);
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
      consistent = !assignment.is_false(other) ||
                   assignment.fail(assignment.clauses().literals(watch.clause));
      if (consistent)
        assignment.narrow(other, {Reason::watched, 0, static_cast<int>(watch.clause), 0});
    } else if (assignment.is_true(*replacement)) {
      // It became true no later than the watched literal became false, so that can stay.
      pool_[kept - 1].blocker = *replacement;
    } else {
      literals[0] = other;
      literals[1] = std::exchange(*replacement, falsified);
      add(literals[1], {other, watch.clause});
      --kept;
    }
  }
  list_of(falsified).size = kept - list.first;
  variables_[variable_of(falsified)].used &=
      ~((kept == list.first ? 1U : 0U) << values_of(falsified));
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
