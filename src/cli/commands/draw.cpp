#include "cli/commands/commands.hpp"
#include "cli/destinations.hpp"
#include "cli/input_files.hpp"
#include "cli/picture_file.hpp"
#include "cli/terminal.hpp"
#include "io/write/drawing.hpp"
#include "os/input.hpp"
#include "os/output.hpp"

namespace game {

ExitStatus draw_command(const Request& request) {
  if (request.operands.empty()) throw Failure("draw takes files with boards, or - for stdin");
  if (request.svg && (request.output || request.ascii))
    throw Failure("draw --svg writes no text, so it does not go with -o or --ascii");
  const std::string path = request.svg.value_or(request.output.value_or("-"));
  Destinations(request.operands)
      .add(path, request.svg ? MayReplace::only_a_picture : MayReplace::no_board);
  const DrawingStyle style{request.ascii, path == "-" && may_use_colour()};

  PictureFile picture;
  std::string text;
  bool is_first = true;
  read_each(request.operands, [&](const std::string& name) {
    Input input(name);
    BoardReader reader(input, input.name());
    for (PosedBoard posed; reader.read(posed); is_first = false) {
      if (!posed.note.empty()) tell(posed.note + "\n");
      if (request.svg) {
        picture.add_unsolved(posed);
        continue;
      }
      text += (is_first ? "" : "\n") + drawing(posed.board, {}, style);
      if (path != "-") continue;
      print(text);
      text.clear();
      say_if_too_wide(posed.board);
    }
  });
  // From here on Ctrl-C has to wait, so that it cannot leave half a file.
  if (path != "-") system::catch_interrupts();
  if (request.svg) {
    picture.write(path);
  } else {
    write_file(path, text);
  }
  return ExitStatus::answered;
}

}  // namespace game
