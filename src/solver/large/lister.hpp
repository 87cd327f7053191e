#pragma once

#include <functional>

#include "solver/large/assembly.hpp"

namespace game {

// Lists the routes within the values that probing has left. A route gives each component one of
// the patterns of steps that its patch allows, so this tries each combination of those.
class Lister {
 public:
  Lister(const Premises& premises, const Domains& settled, Meter& work, Pacer& pacer)
      : premises_(premises),
        settled_(settled),
        work_(work),
        pacer_(pacer),
        assembly_(premises.board, settled, pacer) {}

  // False if a component has too many patterns to hold, or takes too long.
  bool find_patterns();
  void list(const std::function<void(const Route&)>& each);

 private:
  bool find_patterns_of(int component);
  bool try_combination(const std::function<void(const Route&)>& each);
  int last_to_blame() const;
  bool advance(int component);

  const Premises& premises_;
  const Domains& settled_;
  Meter& work_;
  Pacer& pacer_;
  Assembly assembly_;
  Table<int, Table<int, Assembly::Choice>> patterns_;
  std::size_t bytes_ = 0;
  // Which pattern each component has now. They turn like the digits of a counter.
  Table<int, int> digits_;
  // Clauses against the cycles in time that it has met.
  std::vector<std::vector<Literal>> nogoods_;
};

}  // namespace game
