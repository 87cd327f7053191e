#pragma once

#include <mutex>
#include <vector>

#include "solver/joint_search.hpp"

namespace game {

// Where searches of one board, on different threads, pass on what they have found.
//
// A ruled-out start or a lesson holds only for routes that beat its finder's best. So the best
// route always travels with them, and no search can finish without it.
class Exchange {
 public:
  Exchange(const Board& board, int seats);

  // Takes the news of the search in this seat, and gives it that of the others.
  void trade(int seat, JointSearch& search);
  // The work of all the searches, as of their last trades.
  Work work() const;

 private:
  struct Member {
    int starts_given = 0;
    int starts_taken = 0;
    std::vector<Lesson> inbox;
    Work work;
  };

  void trade_findings(Member& member, Findings& own);
  void trade_lessons(Member& member, Learner& learner);

  mutable std::mutex mutex_;
  Findings findings_;
  Table<int, Member> members_;
};

}  // namespace game
