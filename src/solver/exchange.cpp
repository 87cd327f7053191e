#include "solver/exchange.hpp"

namespace game {

Exchange::Exchange(const Board& board, int seats) : findings_(board), members_(seats) {}

void Exchange::trade(int seat, JointSearch& search) {
  const std::lock_guard lock(mutex_);
  Member& member = members_[seat];
  member.work = search.work();
  trade_findings(member, search.findings());
  if (Learner* learner = search.learner()) trade_lessons(member, *learner);
}

void Exchange::trade_findings(Member& member, Findings& own) {
  const auto pass_on = [](const Findings& from, Findings& to, int& starts_passed) {
    if (from.rolls_to_beat() < to.rolls_to_beat()) to.offer(from.best_route());
    while (starts_passed < from.ruled_out_starts().size()) {
      to.rule_out(from.ruled_out_starts()[starts_passed++]);
    }
  };
  pass_on(own, findings_, member.starts_given);
  pass_on(findings_, own, member.starts_taken);
}

// Every order search is built after the same matching, so all number their variables alike.
void Exchange::trade_lessons(Member& member, Learner& learner) {
  // Bounds the memory that a thread which falls behind can hold up.
  constexpr int most_waiting = 5000;
  // A lesson that ties more guesses together is seldom of use to another search.
  constexpr int most_glue = 6;
  const std::vector<Lesson> lessons = learner.take_lessons();
  for (int seat = 0; seat < members_.size(); ++seat) {
    std::vector<Lesson>& inbox = members_[seat].inbox;
    if (&inbox == &member.inbox || size_of(inbox) > most_waiting) continue;
    for (const Lesson& lesson : lessons) {
      if (lesson.glue <= most_glue) inbox.push_back(lesson);
    }
  }
  for (Lesson& lesson : member.inbox) learner.tell(std::move(lesson));
  member.inbox.clear();
}

Work Exchange::work() const {
  const std::lock_guard lock(mutex_);
  Work sum;
  for (int seat = 0; seat < members_.size(); ++seat) {
    const Work& work = members_[seat].work;
    sum.roll_search += work.roll_search;
    sum.order_search += work.order_search;
    sum.matching += work.matching;
    sum.rolls_tried += work.rolls_tried;
    sum.conflicts += work.conflicts;
  }
  return sum;
}

}  // namespace game
