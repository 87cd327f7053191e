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
  Input input(request.operands.front());
  Destinations(request.operands).add(path);
  BoardReader reader(input, input.name());
  PosedBoard posed;
  PosedBoard another;
  if (!reader.read(posed) || reader.read(another))
    throw Failure("a formula is for one board, and " + input.name() + " does not hold exactly one");
  if (!posed.note.empty()) tell(posed.note + "\n");
  const Lemmas lemmas = request.no_lemmas ? Lemmas::left_out : Lemmas::included;
  write_result(path, cnf_text(posed.board, request.rolls, lemmas));
  return ExitStatus::answered;
}

}  // namespace game
