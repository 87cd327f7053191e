#pragma once

#include "base/printable.hpp"
#include "cli/arguments.hpp"
#include "grading/command.hpp"
#include "grading/contestant.hpp"
#include "os/output.hpp"

// What the commands judge and stress share.
namespace game {

inline Contestant contestant_for(const std::vector<std::string>& command, const Request& request) {
  std::string others;
  for (const std::string& name : other_programs_in(command)) others += " " + printable(name);
  if (!others.empty()) {
    tell("game.exe: only one program is graded, and these are passed to it as arguments:" + others +
         "; for a class, run this once for each\n");
  }
  return {command, {request.time_limit.value_or(1), request.memory_limit, request.io}};
}

inline std::string remarks_text(const Grade& grade) {
  std::string text;
  for (const std::string& remark : grade.remarks) text += "  " + remark + "\n";
  return text;
}

}  // namespace game
