#pragma once

#include <functional>

#include "solver/large/assembly.hpp"

namespace game {

// Lists the routes within the values that probing has left. A pattern is one way for the ball to
// step through a component, by the rules of that component's patch. Every route has one pattern in
// each component, so the lister tries each combination of patterns, and keeps those that make a
// route. It skips the combinations that repeat a cycle in time which it has met before.
class Lister {
 public:
  Lister(const Context& context, const Domains& settled)
      : context_(context),
        settled_(settled),
        assembly_(context.premises.board, settled, context.pacer) {}

  // False if the patterns need more than `most_bytes`, or a component takes too long.
  bool find_patterns(std::int64_t most_bytes);
  // Once find_patterns() has succeeded, this shows `each` every route.
  void list(const std::function<void(const Route&)>& each);

 private:
  bool find_patterns_of(int component);
  bool try_combination(const std::function<void(const Route&)>& each);
  int last_to_blame() const;
  bool advance(int component);

  Context context_;
  const Domains& settled_;
  Assembly assembly_;
  Table<int, Table<int, Assembly::Choice>> patterns_;
  std::int64_t bytes_left_ = 0;
  // These say which pattern each component has now. They turn like the digits of a counter.
  Table<int, int> digits_;
  // For each cycle in time that has been met, this has the ways out of it.
  std::vector<std::vector<Literal>> cycles_;
};

}  // namespace game
