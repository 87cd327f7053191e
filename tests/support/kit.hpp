#pragma once

#include <cstdlib>

#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace game::testing {

// This is far more time than any test program needs, unless it is meant to hang.
constexpr const char* ample_time = "--time-limit=100";

// A kit is a folder in which to run judge and stress. Its subfolder "one" holds a single test, "a".
struct Kit : Folder {
  Kit() {
    std::filesystem::create_directories(*this / "one");
    std::filesystem::create_directories(*this / "temporary");
    write("one/a.in", sample);
    write("one/a.ans", "10\n");
  }

  // Runs game.exe, and checks that it leaves no temporary file behind.
  Outcome run_kit(const Arguments& arguments) const {
    Outcome outcome =
        run(*this, arguments, "", [&] { setenv("TMPDIR", (*this / "temporary").c_str(), 1); });
    CHECK(std::filesystem::is_empty(*this / "temporary"));
    return outcome;
  }
  // Judges faulty_program, with `fault` as its arguments.
  Outcome judge(const std::string& tests, const Arguments& fault,
                const std::string& limit = ample_time) const {
    Arguments arguments{"judge", limit, tests, test_program("faulty_program")};
    arguments.insert(arguments.end(), fault.begin(), fault.end());
    return run_kit(arguments);
  }
  Outcome judge_script(const std::string& script) const {
    return run_kit({"judge", ample_time, "one", "sh", "-c", script});
  }
  int score(const std::string& tests, const std::string& fault) const {
    const std::string out = judge(tests, {fault}).out;
    return std::stoi(out.substr(out.rfind("score: ") + 7));
  }
};

inline void check_failed(const Outcome& outcome, const std::string& verdict,
                         const std::string& detail) {
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, starts_with("a  " + verdict) && mentions(detail + "\nscore: 0 of 1\n"));
}

}  // namespace game::testing
