#include "solver/portfolio/exchange.hpp"

namespace game {

void Exchange::Member::hear_learned(const LearnedClause& clause) {
  // A clause that ties more decisions together is seldom of use to another search.
  constexpr int most_glue = 6;
  if (clause.glue <= most_glue) outbox.push_back(clause);
}

void Exchange::trade(int number, Worker& worker) {
  const std::lock_guard<std::mutex> lock(mutex_);
  Member& member = members_[number];
  const auto pass_on = [](const Incumbent& from, Incumbent& to, int& starts_passed) {
    if (from.rolls_to_beat() < to.rolls_to_beat()) to.offer(from.best_route());
    while (starts_passed < from.ruled_out_starts().size()) {
      to.rule_out(from.ruled_out_starts()[starts_passed++]);
    }
  };
  pass_on(worker.incumbent(), incumbent_, member.starts_given);
  pass_on(incumbent_, worker.incumbent(), member.starts_taken);
  if (Cdcl* cdcl = worker.cdcl()) trade_clauses(member, *cdcl);
}

void Exchange::trade_clauses(Member& member, Cdcl& cdcl) {
  // Bounds the memory that a thread which falls behind can hold up.
  constexpr int most_waiting = 5000;
  if (!std::exchange(member.is_listening, true)) cdcl.report_to(member);
  for (int number = 0; number < members_.size(); ++number) {
    std::vector<LearnedClause>& inbox = members_[number].inbox;
    if (&inbox == &member.inbox || size_of(inbox) > most_waiting) continue;
    inbox.insert(inbox.end(), member.outbox.begin(), member.outbox.end());
  }
  member.outbox.clear();
  for (LearnedClause& clause : member.inbox) cdcl.tell(std::move(clause));
  member.inbox.clear();
}

}  // namespace game
