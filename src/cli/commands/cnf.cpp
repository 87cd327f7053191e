#include "setter/cnf/cnf.hpp"

#include "cli/commands/commands.hpp"
#include "cli/destinations.hpp"
#include "os/input.hpp"
#include "os/output.hpp"

namespace game {

ExitStatus cnf_command(const Request& request) {
  if (request.operands.size() != 1)
    throw Failure("cnf takes one file with a board, or - for stdin");
  const std::string path = request.output.value_or("-");
  const Stopwatch unlimited;
  Input input(request.operands.front(), unlimited);
  Destinations(request.operands).add(path);
  BoardReader reader(input, input.name());
  PosedBoard posed;
  PosedBoard another;
  if (!reader.read(posed) || reader.read(another))
    throw Failure("a formula is for one board, and " + input.name() + " does not hold exactly one");
  if (!posed.note.empty()) tell(posed.note + "\n");
  const std::string text =
      cnf_text(posed.board, request.rolls, request.no_lemmas ? Lemmas::left_out : Lemmas::included);
  // From here on Ctrl-C waits until the file is whole, because a part of a formula could give
  // another answer.
  if (path != "-") system::catch_interrupts();
  write_file(path, text);
  return ExitStatus::answered;
}

}  // namespace game
