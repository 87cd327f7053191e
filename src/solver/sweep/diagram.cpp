#include "solver/sweep/diagram.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace game {
namespace {

constexpr int slots_for_each_union = 16;
constexpr std::uint32_t check_bits = 255;

constexpr std::uint32_t with_arc(std::uint32_t hash, std::uint32_t arc) {
  return mixed(std::uint64_t{hash} << 32U | arc);
}

}  // namespace

DiagramBuilder::DiagramBuilder(int expected_nodes, std::int64_t most_bytes)
    : most_bytes_(most_bytes) {
  make_room(expected_nodes);
}

Arc DiagramBuilder::finish(const Draft& draft) {
  if (draft.letters == 0) return {no_words, 0};
  Table<int, std::uint32_t>& store = nodes_.store_;
  const int node = store.size();
  if (node >= int{Nodes::most_places}) throw std::bad_alloc();
  store.push_back(draft.letters);
  std::uint32_t hash = draft.letters;
  for (std::uint32_t left = draft.letters; left != 0; left &= left - 1) {
    const Arc arc = draft.arcs[static_cast<std::size_t>(lowest_bit(left))];
    const int cost = std::min(arc.cost - draft.cheapest, int{Nodes::dearest_arc});
    const auto bits =
        static_cast<std::uint32_t>(arc.node) << Nodes::cost_bits | static_cast<std::uint32_t>(cost);
    store.push_back(bits);
    hash = with_arc(hash, bits);
  }
  ++steps_;
  return {find_or_keep(node, hash), draft.cheapest};
}

// The node is the last in the store. It is taken off again if an older one is equal to it.
int DiagramBuilder::find_or_keep(int node, std::uint32_t hash) {
  Table<int, std::uint32_t>& store = nodes_.store_;
  const int length = store.size() - node;
  int slot = slot_for(hash, unique_.size());
  for (; unique_[slot] != 0; slot = (slot + 1) & (unique_.size() - 1)) {
    if (((unique_[slot] ^ hash) & check_bits) != 0) continue;
    const auto older = static_cast<int>(unique_[slot] >> 8U);
    int same = 0;
    while (same < length && store[older + same] == store[node + same]) ++same;
    if (same < length) continue;
    store.resize(node);
    return older;
  }
  unique_[slot] = static_cast<std::uint32_t>(node) << 8U | (hash & check_bits);
  if (2 * ++unique_nodes_ > unique_.size()) {
    if (bytes() > most_bytes_) throw std::bad_alloc();
    make_room(unique_nodes_);
  }
  return node;
}

void DiagramBuilder::make_room(int nodes) {
  const int size = slots_for(nodes);
  unique_ = {};
  unique_.resize(size);
  unions_ = {};
  unions_.resize(size / slots_for_each_union);
  for (int place = end_of_word + 1; place < nodes_.store_.size();) {
    const auto node = static_cast<std::uint32_t>(place);
    std::uint32_t hash = nodes_.store_[place++];
    for (std::uint32_t left = hash; left != 0; left &= left - 1)
      hash = with_arc(hash, nodes_.store_[place++]);
    int slot = slot_for(hash, size);
    while (unique_[slot] != 0) slot = (slot + 1) & (size - 1);
    unique_[slot] = node << 8U | (hash & check_bits);
  }
  steps_ += unique_nodes_ / 2;
}

// NOLINTNEXTLINE(misc-no-recursion): each call goes one letter further along the words.
Arc DiagramBuilder::unite(Arc a, Arc b) {
  if (b.cost < a.cost || (b.cost == a.cost && b.node < a.node)) std::swap(a, b);
  if (a.node == b.node) return a;
  // Only the difference between the two costs has any effect on the new node.
  const int dearer = std::min(b.cost - a.cost, int{Nodes::dearest_arc});
  const std::uint64_t operands = static_cast<std::uint64_t>(a.node) << 32U |
                                 static_cast<std::uint64_t>(b.node) << Nodes::cost_bits |
                                 static_cast<std::uint64_t>(dearer);
  const Union known = unions_[slot_for(mixed(operands), unions_.size())];
  ++steps_;
  if (known.operands == operands) return {known.node, a.cost};

  Draft draft;
  for (const Arc side : {Arc{a.node, 0}, Arc{b.node, dearer}}) {
    int rank = 0;
    for (std::uint32_t left = nodes_.letters_of(side.node); left != 0; left &= left - 1) {
      const Arc arc = nodes_.arc_of_rank(side.node, rank++);
      add(draft, lowest_bit(left), {arc.node, arc.cost + side.cost});
    }
  }
  const int node = finish(draft).node;
  unions_[slot_for(mixed(operands), unions_.size())] = {operands, node};
  return {node, a.cost};
}

// The nodes are copied breadth first, as in Cheney's garbage collector. So those of one column lie
// side by side, which is how the next row will read them. A node that has been copied is left with
// no letters, and with its new number in place of its first arc.
void DiagramBuilder::move_to(Cut& cut, const std::array<Arc, 4>& roots) {
  unique_ = {};
  unions_ = {};
  Table<int, std::uint32_t>& from = nodes_.store_;
  Table<int, std::uint32_t>& to = cut.nodes.store_;
  const auto copy = [&](int node) {
    if (node == end_of_word) return std::uint32_t{end_of_word};
    if (from[node] != 0) {
      const auto number = static_cast<std::uint32_t>(to.size());
      if (number >= Nodes::most_places) throw std::bad_alloc();
      for (int part = 0, arcs = count_bits(from[node]); part <= arcs; ++part)
        to.push_back(from[node + part]);
      from[node] = 0;
      from[node + 1] = number;
      ++steps_;
    }
    return from[node + 1];
  };
  int next = to.size();
  for (std::size_t above = 0; above < roots.size(); ++above) {
    if (roots[above].node != no_words)
      cut.roots[above] = {static_cast<int>(copy(roots[above].node)), roots[above].cost};
  }
  while (next < to.size()) {
    for (int arcs = count_bits(to[next++]); arcs > 0; --arcs, ++next) {
      const std::uint32_t number = copy(static_cast<int>(to[next] >> Nodes::cost_bits));
      to[next] = number << Nodes::cost_bits | (to[next] & Nodes::dearest_arc);
    }
  }
  to = Table<int, std::uint32_t>(to);
}

}  // namespace game
