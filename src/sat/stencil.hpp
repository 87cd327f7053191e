#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sat/assignment.hpp"

namespace game {

// The number of the lowest set bit. Multiplying by a de Bruijn sequence gives each power of two
// its own top six bits.
class LowestBit {
 public:
  constexpr LowestBit() {
    for (unsigned bit = 0; bit < 64; ++bit) numbers_[slot(std::uint64_t{1} << bit)] = bit;
  }
  constexpr std::size_t operator()(std::uint64_t bits) const {
    return numbers_[slot(bits & (~bits + 1))];
  }

 private:
  static constexpr std::size_t slot(std::uint64_t bit) {
    return static_cast<std::size_t>((bit * 0x03F79D71B4CB0A89U) >> 58U);
  }

  // A std::array cannot be filled at compile time in C++14.
  unsigned numbers_[64] = {};  // NOLINT(modernize-avoid-c-arrays)
};

constexpr LowestBit lowest_bit;

// Up to 64 clauses that repeat at many places, stored once and checked all together.
//
// The clauses speak of a few groups of variables. For each state of each group, a table has one bit
// per clause that says whether the group holds none, one or more of the literals that could still
// make the clause true. Adding up those bits over the groups finds every clause that is false or
// has one literal left, with no branch and nothing to store or undo per place.
template <std::size_t Groups>
class Stencil {
 public:
  // The clauses are written for one place, named by its group `origin`. No place is group 0.
  Stencil(Assignment& assignment, int origin, const std::array<int, Groups>& groups,
          const std::vector<std::vector<Literal>>& clauses) {
    assert(clauses.size() <= 64);
    for (std::size_t slot = 0; slot < Groups; ++slot) offsets_[slot] = groups[slot] - origin;
    for (std::size_t number = 0; number < clauses.size(); ++number) {
      std::vector<Literal> relative;
      for (const Literal literal : clauses[number]) {
        const auto slot =
            std::find(groups.begin(), groups.end(), group_of(literal)) - groups.begin();
        const auto bit = static_cast<std::size_t>(literals_per_group * slot + bit_of(literal));
        literals_of_[number] |= std::uint64_t{1} << bit;
        clauses_with_[bit] |= std::uint64_t{1} << number;
        relative.push_back(literal_at(group_of(literal) - origin, bit_of(literal)));
      }
      stored_[number] = assignment.stencil_clauses().add(relative);
      all_clauses_ |= std::uint64_t{1} << number;
    }
    for (std::size_t slot = 0; slot < Groups; ++slot) fill_table(slot);
  }

  // Makes true the last hope of each clause at this place. False on a conflict.
  bool propagate(Assignment& assignment, int origin) const {
    Hopes hopes;
    std::uint64_t true_literals = 0;
    for (std::size_t slot = 0; slot < Groups; ++slot) {
      const unsigned state = assignment.group(origin + offsets_[slot]);
      true_literals |= std::uint64_t{state} << (literals_per_group * slot);
      hopes.add(tables_[slot][state]);
    }
    std::uint64_t forcing = all_clauses_ & ~hopes.two;
    if (forcing == 0) return true;

    const int shift = index_of(literal_at(origin, 0));
    const std::uint64_t violated = forcing & ~hopes.one;
    if (violated != 0) return assignment.fail({stored_[lowest_bit(violated)], shift});
    constexpr std::uint64_t even_bits = 0x5555555555555555U;
    const std::uint64_t false_literals =
        ((true_literals & even_bits) << 1U) | ((true_literals >> 1U) & even_bits);
    do {
      const std::size_t number = lowest_bit(forcing);
      const std::size_t bit = lowest_bit(literals_of_[number] & ~false_literals);
      const auto literal = literal_at(origin + offsets_[bit / literals_per_group],
                                      static_cast<int>(bit % literals_per_group));
      const Reason reason{stored_[number], shift};
      if (assignment.is_false(literal)) return assignment.fail(reason);
      assignment.assign(literal, reason);
      forcing &= ~clauses_with_[bit];
    } while (forcing != 0);
    return true;
  }

 private:
  enum : std::size_t { states = 1U << literals_per_group };

  // The clauses with at least one, and at least two, open literals. A true literal counts as two.
  struct Hopes {
    std::uint64_t one = 0;
    std::uint64_t two = 0;

    void add(const Hopes& more) {
      two |= more.two | (one & more.one);
      one |= more.one;
    }
  };

  void fill_table(std::size_t slot) {
    for (std::size_t state = 0; state < states; ++state) {
      for (std::size_t bit = 0; bit < literals_per_group; ++bit) {
        const std::uint64_t clauses = clauses_with_[literals_per_group * slot + bit];
        if (((state >> bit) & 1U) != 0) {
          tables_[slot][state].add({clauses, clauses});
        } else if (((state >> (bit ^ 1U)) & 1U) == 0) {
          tables_[slot][state].add({clauses, 0});
        }
      }
    }
  }

  std::array<int, Groups> offsets_{};
  std::array<std::array<Hopes, states>, Groups> tables_{};
  std::uint64_t all_clauses_ = 0;
  std::array<std::uint64_t, 64> literals_of_{};
  std::array<std::uint64_t, literals_per_group * Groups> clauses_with_{};
  std::array<Clause, 64> stored_{};
};

}  // namespace game
