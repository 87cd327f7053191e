#pragma once

#include <cassert>
#include <cstddef>
#include <vector>

namespace game {

constexpr int index_of(int index) { return index; }

// A vector whose subscript has the type Key, so that the compiler refuses one kind of index where
// another is meant. Any type with an index_of() function can be a key. Debug builds check that each
// subscript is in range.
template <typename Key, typename Value>
class Table {
 public:
  Table() = default;
  explicit Table(int size, Value initial = Value())
      : values_(static_cast<std::size_t>(size), initial) {}

  Value& operator[](Key key) { return values_[checked(key)]; }
  const Value& operator[](Key key) const { return values_[checked(key)]; }

  int size() const { return static_cast<int>(values_.size()); }
  auto begin() { return values_.begin(); }
  auto end() { return values_.end(); }
  auto begin() const { return values_.begin(); }
  auto end() const { return values_.end(); }
  void reserve(int size) { values_.reserve(static_cast<std::size_t>(size)); }
  void push_back(const Value& value) { values_.push_back(value); }
  void resize(int size) { values_.resize(static_cast<std::size_t>(size)); }

 private:
  std::size_t checked(Key key) const {
    assert(index_of(key) >= 0 && index_of(key) < size());
    return static_cast<std::size_t>(index_of(key));
  }

  std::vector<Value> values_;
};

// A truth value to keep in a Table. A table of bool would be slow, because std::vector<bool> packs
// its bits.
enum Flag : bool { no, yes };

template <typename Container>
int size_of(const Container& container) {
  return static_cast<int>(container.size());
}

}  // namespace game
