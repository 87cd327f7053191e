// The stand-ins in game-small.cpp, against the library that they stand in for.

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "submission/lean/pointer.hpp"
#include "submission/lean/sort.hpp"
#include "submission/lean/vector.hpp"
#include "support/catch.hpp"

namespace game::testing {
namespace {

// The texts are too long to lie inside a string, so the sanitizers see one that is lost.
template <typename Vector>
void change_at_random(Vector& texts, Random& random) {
  const std::string text = std::string(40, 'x') + std::to_string(random.below(1000));
  const auto count = static_cast<std::size_t>(random.below(20));
  const int index = random.below(size_of(texts) + 1);
  const Vector others(count, text);
  switch (random.below(10)) {
    case 0:
      return texts.push_back(texts.empty() ? text : texts.front());
    case 1:
      return texts.resize(count);
    case 2:
      return texts.resize(count, text);
    case 3:
      return texts.assign(count, text);
    case 4:
      return texts.reserve(2 * count);
    case 5:
      texts.insert(texts.begin() + index, others.begin(), others.end());
      return;
    case 6:
      texts.insert(texts.begin() + index, {text, "b"});
      return;
    case 7:
      texts.erase(texts.begin() + index / 2, texts.begin() + index);
      return;
    case 8:
      texts = Vector(texts.begin() + index, texts.end());
      return;
    default:
      texts = others;
  }
}

}  // namespace

TEST_CASE("the lean vector holds what std::vector holds") {
  LeanVector<std::string> lean;
  std::vector<std::string> standard;
  Random one(1);
  Random another(1);
  for (int change = 0; change < 3000; ++change) {
    change_at_random(lean, one);
    change_at_random(standard, another);
    REQUIRE(std::equal(lean.rbegin(), lean.rend(), standard.rbegin(), standard.rend()));
  }
}

TEST_CASE("the lean sort sorts") {
  Random random(1);
  for (std::size_t size = 0; size < 300; ++size) {
    std::vector<int> numbers(size);
    for (int& number : numbers) number = random.below(100);
    std::vector<int> sorted = numbers;
    std::sort(sorted.begin(), sorted.end());
    lean_sort(numbers.begin(), numbers.end());
    REQUIRE(numbers == sorted);
  }
}

TEST_CASE("the lean pointer ends its object once") {
  const auto shared = std::make_shared<int>(7);
  LeanPointer<std::shared_ptr<int>> owner;
  CHECK(!owner);
  for (int time = 0; time < 2; ++time) owner = make_lean<std::shared_ptr<int>>(shared);
  CHECK(shared.use_count() == 2);
  owner.reset();
  CHECK(shared.use_count() == 1);
}

}  // namespace game::testing
