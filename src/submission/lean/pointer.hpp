#pragma once

#include <utility>

namespace game {

// As much of std::unique_ptr as the searches use.
template <typename Object>
class LeanPointer {
 public:
  LeanPointer(Object* object = nullptr) : object_(object) {}
  LeanPointer(LeanPointer&& other) noexcept : object_(other.release()) {}
  template <typename Derived>
  LeanPointer(LeanPointer<Derived>&& other) noexcept : object_(other.release()) {}
  LeanPointer& operator=(LeanPointer&& other) noexcept {
    delete std::exchange(object_, other.release());
    return *this;
  }
  ~LeanPointer() { delete object_; }

  Object* get() const { return object_; }
  Object* operator->() const { return object_; }
  Object& operator*() const { return *object_; }
  explicit operator bool() const { return object_ != nullptr; }

  Object* release() { return std::exchange(object_, nullptr); }
  void reset() { delete release(); }

 private:
  Object* object_;
};

template <typename Object, typename... Parts>
LeanPointer<Object> make_lean(Parts&&... parts) {
  return new Object(std::forward<Parts>(parts)...);
}

}  // namespace game
