#pragma once

namespace game {

// Which of a board's workers this is. Each begins with its own share of the starts.
struct Share {
  int number = 0;
  int workers = 1;
};

}  // namespace game
