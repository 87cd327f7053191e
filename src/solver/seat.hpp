#pragma once

namespace game {

// Which of several searches of one board this is. Each begins with its own share of the starts.
struct Seat {
  int number = 0;
  int seats = 1;
};

}  // namespace game
