#pragma once

#include <functional>
#include <utility>

namespace game {

// Shell's sort, with Gonnet and Baeza-Yates's gaps. The searches spend next to no time sorting.
template <typename Iterator, typename Less = std::less<>>
void lean_sort(Iterator first, Iterator last, Less less = {}) {
  for (auto gap = last - first; gap > 1;) {
    gap = gap < 5 ? 1 : gap * 5 / 11;
    for (Iterator next = first + gap; next != last; ++next) {
      for (Iterator at = next; at - first >= gap && less(*at, at[-gap]); at -= gap)
        std::swap(*at, at[-gap]);
    }
  }
}

template <typename Iterator, typename Less = std::less<>>
void lean_nth_element(Iterator first, Iterator /*nth*/, Iterator last, Less less = {}) {
  lean_sort(first, last, less);
}

}  // namespace game
