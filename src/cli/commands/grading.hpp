#pragma once

#include "base/printable.hpp"
#include "cli/arguments.hpp"
#include "grading/contestant.hpp"
#include "os/output.hpp"

// What judge and stress share.
namespace game {

inline Limits limits_of(const Request& request) {
  return {request.time_limit.value_or(1), request.memory_limit};
}

inline Contestant contestant_for(const std::vector<std::string>& command) {
  std::string others;
  for (const std::string& name : other_programs_in(command)) others += " " + printable(name);
  if (!others.empty()) {
    tell("game.exe: only one program is graded, and these are passed to it as arguments:" + others +
         "; for a class, run this once for each\n");
  }
  return Contestant(command);
}

inline std::string remarks_text(const Grade& grade) {
  std::string text;
  for (const std::string& remark : grade.remarks) text += "  " + remark + "\n";
  return text;
}

}  // namespace game
