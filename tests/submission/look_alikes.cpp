// Code in which a careless shortener would bind a name to the wrong thing. It is built as it stands
// and shortened, and both must print the same.

#include <cstdio>
#include <string>
#include <vector>

namespace game {
namespace {

constexpr int width = 3;

int twice(int number) { return 2 * number; }
int only_for_the_unused() { return std::printf("never called"); }

class Counter {
 public:
  virtual ~Counter() = default;
  virtual int next() { return ++count_; }

 protected:
  int count_ = 10;
};

class Strider final : public Counter {
 public:
  explicit Strider(int stride) : stride_{stride}, bonus_{stride + width} {}
  int next() override { return count_ += stride_; }
  int level() const { return bonus_; }
  int sum_of_levels(const std::vector<int>& levels) const;
  int unused() const { return only_for_the_unused() + stride_; }

 private:
  int stride_;
  int bonus_;
};

int Strider::sum_of_levels(const std::vector<int>& levels) const {
  int sum = level();
  for (const int level : levels)
    if (level > width)
      sum += level;
    else
      sum -= -level * 100;
  return sum + level();
}

struct Box {
  int width;
  int twice;
};

int measure(const Box& box, unsigned mask) {
  int total = width * box.width;
  {
    const int width = box.twice;
    total += twice(width);
  }
  const auto masked = [&](unsigned width) { return width & mask; };
  const std::vector<int> cells(static_cast<std::size_t>(total));
  return static_cast<int>(masked(7) + cells.size()) + width;
}

int with_a_local_type() {
  struct Pair {
    int low;
    int high;
  };
  const Pair pair{4, 5};
  return pair.low * pair.high;
}

int print_all() {
  Strider strider(4);
  Counter& counter = strider;
  // NOLINTNEXTLINE(modernize-raw-string-literal): the escapes are what is tried.
  const std::string text = "a; [b] \"c\" // \\ public: static_cast<int>(d)";
  return std::printf("%d %d %d %d %s%c\n", counter.next(), strider.sum_of_levels({1, 5}),
                     measure({5, 6}, 5), with_a_local_type(), text.c_str(), ';');
}

}  // namespace
}  // namespace game

int main() { return game::print_all() > 0 ? 0 : 1; }
