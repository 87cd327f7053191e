#include "cli/terminal.hpp"

#include <cstdlib>

#include "io/write/drawing.hpp"
#include "os/output.hpp"

namespace game {

bool may_use_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return system::is_terminal(system::standard_output) && system::prepare_terminal() &&
         (no_colour == nullptr || *no_colour == '\0');
}

void say_if_too_wide(const Board& board) {
  const int columns = system::is_terminal(system::standard_output) ? system::terminal_width() : 0;
  if (columns == 0 || drawing_width(board) <= columns) return;
  tell("game.exe: the drawing is " + std::to_string(drawing_width(board)) +
       " columns wide, but the terminal has " + std::to_string(columns) +
       "; try --svg FILE, or -o FILE\n");
}

}  // namespace game
