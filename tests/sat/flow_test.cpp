// The flow that follows a search, against the list of all the flows of a small network.

#include "sat/flow.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "support/catch.hpp"

namespace game::testing {
namespace {

constexpr int nodes = 5;
constexpr int arcs = 12;
constexpr int no_flow = 1000;

Literal carries(int arc) { return literal_of(static_cast<Variable>(arc), 3); }

// A flow is a bit for each arc.
bool holds_in(unsigned flow, Literal literal) {
  const int arc = index_of(variable_of(literal));
  return (flow >> arc & 1U) == (literal == carries(arc) ? 1U : 0U);
}

class Network {
 public:
  explicit Network(Random& random) {
    for (int arc = 0; arc < arcs; ++arc) {
      const int from = random.below(nodes);
      arcs_.push_back(
          {from, (from + random.between(1, nodes - 1)) % nodes, random.below(4), carries(arc)});
    }
    supplies_ = supplies_for(random.below(1 << arcs));
    for (unsigned flow = 0; flow < 1U << arcs; ++flow) {
      if (supplies_for(flow) == supplies_) flows_.push_back(flow);
    }
  }

  Flow follow(const Assignment& assignment, int limit) const {
    Table<int, int> supplies;
    for (const int supply : supplies_) supplies.push_back(supply);
    return {{supplies, arcs_}, assignment, limit};
  }

  // Of the flows in which all these literals are false.
  int least_cost_without(const std::vector<Literal>& denied) const {
    int least = no_flow;
    for (const unsigned flow : flows_) {
      const auto holds = [&](Literal literal) { return holds_in(flow, literal); };
      if (std::any_of(denied.begin(), denied.end(), holds)) continue;
      int cost = 0;
      for (const Flow::Arc& arc : arcs_) cost += holds(arc.carries) ? arc.cost : 0;
      least = std::min(least, cost);
    }
    return least;
  }

 private:
  std::array<int, nodes> supplies_for(unsigned flow) const {
    std::array<int, nodes> supplies{};
    for (const Flow::Arc& arc : arcs_) {
      if (!holds_in(flow, arc.carries)) continue;
      ++supplies.at(arc.from);
      --supplies.at(arc.to);
    }
    return supplies;
  }

  std::vector<Flow::Arc> arcs_;
  std::array<int, nodes> supplies_{};
  std::vector<unsigned> flows_;
};

struct Tally {
  int conflicts = 0;
  int forced = 0;
};

// Checks all that the flow says at this point of a search. False if it is over the limit.
bool check(const Network& network, Flow& flow, Assignment& assignment, int limit, Tally& tally) {
  std::vector<Literal> denied;
  denied.reserve(assignment.size());
  for (int i = 0; i < assignment.size(); ++i)
    denied.push_back(~literal_of(assignment[i].variable, assignment[i].after));
  const int cost = flow.least_cost(assignment, limit);
  REQUIRE(std::min(cost, limit + 1) == std::min(network.least_cost_without(denied), limit + 1));

  if (cost > limit) {
    ++tally.conflicts;
    return false;
  }
  int step = assignment.size();
  for (flow.fix(assignment, limit - cost); step < assignment.size(); ++step) {
    denied.push_back(literal_of(assignment[step].variable, assignment[step].after));
    REQUIRE(network.least_cost_without(denied) > limit);
    denied.pop_back();
    ++tally.forced;
  }
  return true;
}

}  // namespace

TEST_CASE(
    "a flow has the least cost, and fixes only what it must, through decisions and backtracking") {
  Random random(5);
  Tally tally;
  for (int round = 0; round < 200; ++round) {
    const Network network(random);
    const int limit = network.least_cost_without({}) + random.below(6);
    Pacer pacer;
    Assignment assignment(arcs, pacer);
    Flow flow = network.follow(assignment, limit);
    for (int turn = 0; turn < 50; ++turn) {
      const Literal literal = carries(random.below(arcs));
      if (assignment.is_open(literal)) assignment.decide(random.chance(50) ? literal : ~literal);
      // It need not be asked at every level.
      if (random.chance(25)) continue;
      if (check(network, flow, assignment, limit, tally) && random.chance(80)) continue;
      if (assignment.level() == 0) continue;
      assignment.backtrack(random.below(assignment.level()));
      flow.backtrack(assignment);
    }
  }
  CHECK(tally.conflicts > 1000);
  CHECK(tally.forced > 300);
}

}  // namespace game::testing
