#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <new>
#include <utility>

namespace game {

// As much of std::vector as the searches use. Moving an element must not throw, and a range that is
// assigned or inserted must be another's.
template <typename Value>
class LeanVector {
 public:
  using value_type = Value;

  LeanVector() = default;
  explicit LeanVector(std::size_t count) { resize(count); }
  LeanVector(std::size_t count, const Value& value) { assign(count, value); }
  LeanVector(const Value* from, const Value* to) { assign(from, to); }
  LeanVector(std::initializer_list<Value> values) { assign(values.begin(), values.end()); }
  LeanVector(const LeanVector& other) { assign(other.begin(), other.end()); }
  LeanVector(LeanVector&& other) noexcept { swap(other); }
  LeanVector& operator=(LeanVector other) noexcept {
    swap(other);
    return *this;
  }
  ~LeanVector() {
    clear();
    ::operator delete(values_);
  }

  // The sources are compiled with std::vector too, which sees to it that constants stay so.
  Value* begin() const { return values_; }
  Value* end() const { return values_ + size_; }
  auto rbegin() const { return std::make_reverse_iterator(end()); }
  auto rend() const { return std::make_reverse_iterator(begin()); }
  Value* data() const { return values_; }
  Value& operator[](std::size_t index) const { return values_[index]; }
  Value& front() const { return *values_; }
  Value& back() const { return values_[size_ - 1]; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  void swap(LeanVector& other) noexcept {
    std::swap(values_, other.values_);
    std::swap(size_, other.size_);
    std::swap(room_, other.room_);
  }
  void reserve(std::size_t count) {
    if (count > room_) grow(count);
  }
  // By value, as it may be an element.
  void push_back(Value value) {
    if (size_ == room_) grow(1);
    new (values_ + size_++) Value(std::move(value));
  }
  template <typename... Parts>
  void emplace_back(Parts&&... parts) {
    push_back(Value(std::forward<Parts>(parts)...));
  }
  void pop_back() { values_[--size_].~Value(); }
  void clear() { cut_to(0); }
  void resize(std::size_t count) {
    reserve(count);
    cut_to(count);
    for (Value* place = end(); place != values_ + count; ++place) new (place) Value();
    size_ = count;
  }
  void resize(std::size_t count, Value value) {
    reserve(count);
    cut_to(count);
    while (size_ < count) new (values_ + size_++) Value(value);
  }
  void assign(std::size_t count, Value value) {
    clear();
    resize(count, std::move(value));
  }
  void assign(const Value* from, const Value* to) {
    clear();
    append(from, to);
  }
  void insert(const Value* place, const Value* from, const Value* to) {
    const auto index = place - values_;
    append(from, to);
    std::rotate(values_ + index, end() - (to - from), end());
  }
  void insert(const Value* place, std::initializer_list<Value> values) {
    insert(place, values.begin(), values.end());
  }
  void erase(Value* from, Value* to) {
    if (from != to) cut_to(static_cast<std::size_t>(std::move(to, end(), from) - values_));
  }

 private:
  void cut_to(std::size_t count) {
    while (size_ > count) pop_back();
  }
  void append(const Value* from, const Value* to) {
    reserve(size_ + static_cast<std::size_t>(to - from));
    while (from != to) new (values_ + size_++) Value(*from++);
  }
  void grow(std::size_t count) {
    room_ = count > 2 * size_ ? count : 2 * size_;
    auto* const moved = static_cast<Value*>(::operator new(room_ * sizeof(Value)));
    for (std::size_t index = 0; index < size_; ++index) {
      new (moved + index) Value(std::move(values_[index]));
      values_[index].~Value();
    }
    ::operator delete(values_);
    values_ = moved;
  }

  Value* values_ = nullptr;
  std::size_t size_ = 0;
  std::size_t room_ = 0;
};

}  // namespace game
