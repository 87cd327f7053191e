#pragma once

#include <mutex>
#include <vector>

#include "solver/portfolio/worker.hpp"

namespace game {

// Where the workers of one board, on different threads, pass on what they have found.
//
// A ruled-out start or a learned clause holds only for routes that beat its finder's incumbent. So
// the best route always travels with them, and no worker can finish without it.
class Exchange {
 public:
  Exchange(const Board& board, int workers) : incumbent_(board), members_(workers) {}

  // Takes the news of the worker with this number, and gives it that of the others.
  void trade(int number, Worker& worker);

 private:
  struct Member final : ClauseSink {
    void hear_learned(const LearnedClause& clause) override;

    bool is_listening = false;
    int starts_given = 0;
    int starts_taken = 0;
    std::vector<LearnedClause> inbox;
    // Only the member's own thread touches this.
    std::vector<LearnedClause> outbox;
  };

  void trade_clauses(Member& member, Cdcl& cdcl);

  std::mutex mutex_;
  Incumbent incumbent_;
  Table<int, Member> members_;
};

}  // namespace game
