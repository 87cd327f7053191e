// The flow that follows a search is compared with the list of all the flows of a small graph.

#include "solver/order/flow.hpp"

#include "base/random.hpp"
#include "setter/boards/ground.hpp"
#include "support/catch.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

constexpr int nodes = 5;
constexpr int arcs = 12;
constexpr int no_flow = 1000;

// Each arc is the first edge of a cell pack of its own, so no rule ties one arc to another.
Variable variable_of(int arc) { return static_cast<Variable>(1 + 5 * arc); }

void add_words(Network& network) {
  for (int arc = 0; arc < arcs; ++arc) {
    for (int slot = 0; slot < 4; ++slot) network.add_slot(variable_of(arc) + slot, any_edge);
    network.add_slot(variable_of(arc) + 4, any_cell);
    network.finish_pack(0);
  }
  REQUIRE(network.propagate());
}

// A set of arcs is a number with a bit for each.
bool has(unsigned set, int arc) { return (set >> arc & 1U) != 0; }

class Graph {
 public:
  explicit Graph(Random& random) {
    for (Arc& arc : arcs_) {
      const int from = random.below(nodes);
      arc = {from, (from + random.between(1, nodes - 1)) % nodes, random.below(4)};
    }
    supplies_ = supplies_for(random.below(1 << arcs));
    for (unsigned flow = 0; flow < 1U << arcs; ++flow) {
      if (supplies_for(flow) == supplies_) flows_.push_back(flow);
    }
  }

  void build(Flow& flow) const {
    for (int node = 0; node < nodes; ++node) flow.add_supply(node, supplies_[node]);
    for (int arc = 0; arc < arcs; ++arc)
      flow.add_arc(arcs_[arc].from, arcs_[arc].to, arcs_[arc].cost, variable_of(arc), a_step);
  }

  // Gives the costs of the flows that fit the variables and cost no more than the limit.
  std::vector<int> costs_within(const Network& network, int limit) const {
    std::vector<int> costs;
    for (const unsigned flow : flows_) {
      int cost = 0;
      for (int arc = 0; arc < arcs; ++arc) {
        cost += has(flow, arc) ? arcs_[arc].cost : 0;
        if ((network.values(variable_of(arc)) & (has(flow, arc) ? a_step : a_gap)) == 0)
          cost += no_flow;
      }
      if (cost <= limit) costs.push_back(cost);
    }
    std::sort(costs.begin(), costs.end());
    return costs;
  }

 private:
  struct Arc {
    int from;
    int to;
    int cost;
  };

  std::array<int, nodes> supplies_for(unsigned flow) const {
    std::array<int, nodes> supplies{};
    for (int arc = 0; arc < arcs; ++arc) {
      if (!has(flow, arc)) continue;
      ++supplies[arcs_[arc].from];
      --supplies[arcs_[arc].to];
    }
    return supplies;
  }

  std::array<Arc, arcs> arcs_{};
  std::array<int, nodes> supplies_{};
  std::vector<unsigned> flows_;
};

struct Tally {
  int conflicts = 0;
  int fixed = 0;
};

// Checks all that the flow says at this point of a search. False if it is over the limit.
bool check(const Graph& graph, Flow& flow, Network& network, int limit, Tally& tally) {
  const std::vector<int> costs = graph.costs_within(network, limit);
  const int cost = flow.least_cost(limit);
  if (costs.empty()) {
    REQUIRE(cost > limit);
    ++tally.conflicts;
    return false;
  }
  REQUIRE(cost == costs.front());
  const int changes = network.count_changes();
  flow.fix_dear_arcs(limit - cost);
  tally.fixed += network.count_changes() - changes;
  REQUIRE(network.propagate());
  REQUIRE(graph.costs_within(network, limit) == costs);
  return true;
}

}  // namespace

TEST_CASE("a flow has the least cost and loses no cheap flow, through decisions and undoing") {
  Random random(5);
  RuleCache rules({});
  Tally tally;
  for (int round = 0; round < scaled(200); ++round) {
    const Graph graph(random);
    Network network(empty_board(6, 6), rules);
    add_words(network);
    Flow flow(nodes, index_of(variable_of(arcs)), network);
    graph.build(flow);
    const int limit = graph.costs_within(network, no_flow - 1).front() + random.below(6);
    REQUIRE(check(graph, flow, network, limit, tally));

    std::vector<Network::Mark> marks;
    for (int turn = 0; turn < 50; ++turn) {
      const Variable variable = variable_of(random.below(arcs));
      const Values chosen = random.chance(50) ? a_step : a_gap;
      marks.push_back(network.mark());
      if ((network.values(variable) & chosen) != 0) network.narrow(variable, chosen);
      REQUIRE(network.propagate());
      // The flow need not be asked after every decision.
      if (random.chance(25)) continue;
      if (check(graph, flow, network, limit, tally) && random.chance(80)) continue;
      const int level = random.below(size_of(marks));
      network.undo(marks[level]);
      marks.resize(level);
    }
  }
  CHECK(tally.conflicts > scaled(700));
  CHECK(tally.fixed > scaled(300));
}

}  // namespace game::testing
