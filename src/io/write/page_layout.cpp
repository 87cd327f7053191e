#include "io/write/page_layout.hpp"

#include <algorithm>
#include <utility>

namespace game {
namespace {

PageLayout in_rows(const std::vector<svg::Point>& sizes, long long most_width) {
  PageLayout page;
  svg::Point next{0, 0};
  for (const svg::Point box : sizes) {
    if (next.x + box.x > most_width) next = {0, page.size.y};
    page.corners.push_back(next);
    next.x += box.x;
    page.size = {std::max(page.size.x, next.x), std::max(page.size.y, next.y + box.y)};
  }
  return page;
}

// Grows with the factor by which the page must shrink to fit a sheet of 210 by 297 mm.
long long shrinkage(const PageLayout& page) {
  return std::max(297 * page.size.x, 210 * page.size.y);
}

}  // namespace

PageLayout lay_out_page(const std::vector<svg::Point>& sizes) {
  PageLayout best = in_rows(sizes, 0);
  // Rows that are longer than the best page is high cannot improve on it.
  for (long long width = best.size.x; width < best.size.y; width += 1 + width / 20) {
    PageLayout page = in_rows(sizes, width);
    if (shrinkage(page) < shrinkage(best)) best = std::move(page);
  }
  return best;
}

}  // namespace game
