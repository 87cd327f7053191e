#pragma once

#include <algorithm>
#include <vector>

#include "base/table.hpp"
#include "sat/literal.hpp"

namespace game {

// A clause says that at least one of its literals is true, each about a variable of its own. This
// names one in a ClauseStore.
enum class Clause : int {};

// Clauses end to end in one array, each behind a short header, so that a visit to a clause touches
// one stretch of memory.
class ClauseStore {
 public:
  // The header of a clause.
  enum Field : int {
    length,
    // How many decisions a learned clause ties together (its LBD). Few tend to be useful.
    glue,
    // The number of the last conflict that it took part in.
    last_use,
    // Where the last search for a literal to watch ended.
    search_from,
    fields
  };

  template <typename Range>
  Clause add(const Range& literals) {
    const Clause clause = end();
    words_.resize(words_.size() + fields);
    words_.insert(words_.end(), literals.begin(), literals.end());
    set(clause, length, static_cast<int>(literals.end() - literals.begin()));
    set(clause, search_from, 2);
    return clause;
  }

  int get(Clause clause, Field field) const { return static_cast<int>(header(clause)[field]); }
  void set(Clause clause, Field field, int value) {
    header(clause)[field] = static_cast<Literal>(value);
  }
  Literal* first_literal(Clause clause) { return header(clause) + fields; }
  Literals literals(Clause clause) const {
    const Literal* first = header(clause) + fields;
    return {first, first + get(clause, length)};
  }

  Clause end() const { return static_cast<Clause>(size_of(words_)); }
  Clause next(Clause clause) const {
    return static_cast<Clause>(static_cast<int>(clause) + fields + get(clause, length));
  }
  int words_from(Clause clause) const { return size_of(words_) - static_cast<int>(clause); }

  // Drops the clauses from `first` on, but for those in `kept`, which must be in stored order.
  void drop_from(Clause first, const std::vector<Clause>& kept) {
    Literal* to = header(first);
    for (const Clause clause : kept) {
      const Literal* from = header(clause);
      const int words = fields + get(clause, length);
      if (to != from) std::copy(from, from + words, to);
      to += words;
    }
    words_.resize(static_cast<std::size_t>(to - words_.data()));
  }

 private:
  Literal* header(Clause clause) { return words_.data() + static_cast<int>(clause); }
  const Literal* header(Clause clause) const { return words_.data() + static_cast<int>(clause); }

  std::vector<Literal> words_;
};

}  // namespace game
