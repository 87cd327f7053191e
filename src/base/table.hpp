#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace game {

constexpr int index_of(int index) { return index; }

// A vector whose subscript has the type Key, so that the compiler refuses one kind of index where
// another is meant. Any type with an index_of() function can be a key. Debug builds check that each
// subscript is in range.
//
// It does not use std::vector, because each kind of that adds to the time in which a judge must
// compile the solver.
template <typename Key, typename Value>
class Table {
 public:
  Table() = default;
  explicit Table(int size, const Value& initial = Value()) : Table() {
    reserve(size);
    while (size_ < size) values_[size_++] = initial;
  }
  Table(const Table& other) : Table() {
    reserve(other.size_);
    for (const Value& value : other) values_[size_++] = value;
  }
  Table(Table&& other) noexcept
      : values_(std::exchange(other.values_, nullptr)),
        size_(std::exchange(other.size_, 0)),
        capacity_(std::exchange(other.capacity_, 0)) {}
  Table& operator=(Table other) noexcept {
    std::swap(values_, other.values_);
    size_ = other.size_;
    capacity_ = other.capacity_;
    return *this;
  }
  ~Table() { delete[] values_; }

  Value& operator[](Key key) { return values_[checked(key)]; }
  const Value& operator[](Key key) const { return values_[checked(key)]; }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  std::int64_t bytes() const { return std::int64_t{capacity_} * std::int64_t{sizeof(Value)}; }
  Value* begin() { return values_; }
  Value* end() { return values_ + size_; }
  const Value* begin() const { return values_; }
  const Value* end() const { return values_ + size_; }
  Value& back() { return values_[size_ - 1]; }

  void reserve(int size) {
    if (size > capacity_) move_to_new_array(size);
  }
  void push_back(Value value) {
    if (size_ == capacity_) move_to_new_array(2 * size_ + 1);
    values_[size_++] = std::move(value);
  }
  void pop_back() { values_[--size_] = Value(); }
  void resize(int size) {
    if (size > capacity_) move_to_new_array(size > 2 * size_ ? size : 2 * size_);
    while (size_ < size) values_[size_++] = Value();
    size_ = size;
  }

 private:
  int checked(Key key) const {
    assert(index_of(key) >= 0 && index_of(key) < size());
    return index_of(key);
  }
  void move_to_new_array(int capacity) {
    auto* const values = new Value[static_cast<std::size_t>(capacity)];
    for (int index = 0; index < size_; ++index) values[index] = std::move(values_[index]);
    delete[] std::exchange(values_, values);
    capacity_ = capacity;
  }

  Value* values_ = nullptr;
  int size_ = 0;
  int capacity_ = 0;
};

// A truth value to keep in a Table.
enum Flag : bool { no, yes };

template <typename Container>
int size_of(const Container& container) {
  return static_cast<int>(container.size());
}

}  // namespace game
