#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "base/bits.hpp"
#include "solver/sweep/tiles.hpp"

namespace game {

// A cut can have a hundred million words, so they are never held one by one. They are held in a
// trie in which equal subtrees are stored once. Each arc has a cost, and a word costs the sum along
// its path. (The field's term is an edge-valued multi-valued decision diagram.)
//
//     word   cost               a         c +0
//     a c     5         5     .---> .   .----.
//     a d     6        ---> o        :o:      :> end
//     b c     7               '---> '   '----'
//     b d     8                b +2       d +1
//
// The cheapest arc of every node costs 0, and the rest is moved to the arcs that lead to the node.
// So two subtrees are also shared if their costs differ by a constant, as they do in the picture.
//
// An Arc stands for a set of words with their costs: those of its node, each dearer by `cost`.
struct Arc {
  int node;
  int cost;
};
// These two nodes have no arcs. The first stands for the empty set, and the second ends each word.
enum : int { no_words, end_of_word };

// Stores nodes end to end. A node is the set of its letters, one bit each, and then their arcs in
// order. A node's number is its place in the store.
class Nodes {
 public:
  std::uint32_t letters_of(int node) const { return store_[node]; }
  // Gives the arc of the node's first letter for a rank of 0, and so on.
  Arc arc_of_rank(int node, int rank) const {
    const std::uint32_t bits = store_[node + 1 + rank];
    return {static_cast<int>(bits >> cost_bits), static_cast<int>(bits & dearest_arc)};
  }
  // The node must have this letter.
  Arc arc(int node, int letter) const {
    return arc_of_rank(node, count_bits(letters_of(node) & ((1U << letter) - 1)));
  }
  std::int64_t bytes() const { return store_.bytes(); }

 private:
  friend class DiagramBuilder;

  // An arc is packed into 32 bits, and a higher cost than fits is lowered. That is sound, because
  // the costs serve only as a lower bound (see way_back.hpp).
  enum : std::uint32_t { cost_bits = 8, dearest_arc = 255, most_places = 1U << 24U };

  Table<int, std::uint32_t> store_{2};
};

// The words of one cut. They are kept apart by the endpoints that lie above the cut.
struct Cut {
  Nodes nodes;
  std::array<Arc, 4> roots{};
};

// Makes the nodes of one cut. Most of them are only steps on the way, so those that are wanted are
// copied out at the end, and the builder is thrown away.
class DiagramBuilder {
 public:
  // This collects the arcs of a node that is still to be made.
  struct Draft {
    std::uint32_t letters = 0;
    int cheapest = std::numeric_limits<int>::max();
    std::array<Arc, letters_in_all> arcs;
  };

  // The builder throws std::bad_alloc once it needs much more than this memory.
  DiagramBuilder(int expected_nodes, std::int64_t most_bytes);

  // Adds the words that have this letter and then go on as in `rest`, which must not be empty.
  // NOLINTNEXTLINE(misc-no-recursion): see unite().
  void add(Draft& draft, int letter, Arc rest) {
    Arc& arc = draft.arcs[static_cast<std::size_t>(letter)];
    arc = (draft.letters >> letter & 1U) != 0 ? unite(arc, rest) : rest;
    draft.letters |= 1U << letter;
    draft.cheapest = std::min(draft.cheapest, rest.cost);
  }
  // Gives the words of the draft. If an equal node exists, it is used again.
  Arc finish(const Draft& draft);
  // Gives the words that are in either set, each at the lower of its costs. Neither set is empty.
  Arc unite(Arc a, Arc b);
  // Adds the sets that are not empty to the cut. The builder is of no use afterwards.
  void move_to(Cut& cut, const std::array<Arc, 4>& roots);

  std::int64_t steps() const { return steps_; }
  std::int64_t bytes() const { return nodes_.bytes() + unique_.bytes() + unions_.bytes(); }

 private:
  struct Union {
    std::uint64_t operands;
    int node;
  };

  int find_or_keep(int node, std::uint32_t hash);
  void make_room(int nodes);

  Nodes nodes_;
  // This hash table finds a node by its contents. An entry has 8 bits of the hash below the node.
  Table<int, std::uint32_t> unique_;
  int unique_nodes_ = 0;
  // This is the memo of unite(). A new entry overwrites an old one, which at worst costs time.
  Table<int, Union> unions_;
  std::int64_t most_bytes_;
  std::int64_t steps_ = 0;
};

}  // namespace game
