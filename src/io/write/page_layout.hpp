#pragma once

#include <vector>

#include "io/write/svg_elements.hpp"

namespace game {

struct PageLayout {
  // The top left corner of each box.
  std::vector<svg::Point> corners;
  svg::Point size{0, 0};
};

// Puts boxes of these sizes in rows, in their order. The rows get the length at which the whole
// prints largest on an upright sheet of A4 paper.
PageLayout lay_out_page(const std::vector<svg::Point>& sizes);

}  // namespace game
