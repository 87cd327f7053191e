// These tests show how judge runs a program and what it says of it.

#include <unistd.h>

#include <fstream>
#include <sstream>
#include <thread>

#include "support/kit.hpp"

namespace game::testing {
namespace {

bool is_running(const std::string& number) {
  std::string line;
  std::getline(std::ifstream("/proc/" + number + "/stat"), line);
  return !line.empty() && !contains(line, ") Z ");
}

// Gives the first measure of memory in the output of judge --json.
double megabytes_in(const std::string& json) {
  const std::string field = R"("megabytes":)";
  return std::stod(json.substr(json.find(field) + field.size()));
}

template <typename Condition>
void wait_until(Condition holds) {
  while (!holds()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
}

}  // namespace

TEST_CASE_METHOD(Kit, "judge gives each kind of program its verdict") {
  CHECK(judge("one", {}).status == 0);
  check_failed(judge("one", {"print", "1"}), "wrong answer", "expected '10', got '1'");
  check_failed(judge("one", {"print", "10 10"}), "wrong answer", "got '10 10'");
  check_failed(judge("one", {"print", ""}), "wrong answer", "got no answer");
  check_failed(judge("one", {"hang"}, "--time-limit=0.2"), "time limit", " s");
  check_failed(judge("one", {"crash"}), "crash",
               "an abort (a failed assertion, or an uncaught exception)");
  check_failed(judge("one", {"status"}), "crash", "exit status 7");
  check_failed(judge("one", {"flood"}), "wrong answer", "16 MB of output or more");
  check_failed(judge("one", {"flood-file"}), "wrong answer", "16 MB of output or more");
}

TEST_CASE_METHOD(Kit, "judge passes arguments and shows output as text") {
  check_failed(judge("one", {"print", "$(echo 10)\x1B[2J"}), "wrong answer",
               "got '$(echo 10)\\x1B[2J'");
  check_failed(judge("one", {"print", "--help"}), "wrong answer", "got '--help'");
  check_failed(judge("one", {"print", "--", "--time-limit"}), "wrong answer", "got '--time-limit'");
  write("script", "echo 7; echo 10 > game.out");
  CHECK(run_kit({"judge", ample_time, "one", "sh", "script"}).status == 0);
  // The script has no "#!" line, so only a shell could run it.
  std::filesystem::permissions(*this / "script", std::filesystem::perms::owner_all);
  check_refusal(run_kit({"judge", "one", "./script"}), "cannot start ./script");
}

TEST_CASE_METHOD(Kit, "judge ends the children that a program leaves") {
  CHECK(judge("one", {"children", *this / "children"}).status == 0);
  std::istringstream numbers(read("children").value());
  int children = 0;
  for (pid_t child = 0; numbers >> child; ++children)
    CHECK_FALSE(std::filesystem::exists("/proc/" + std::to_string(child)));
  CHECK(children == 2);
}

TEST_CASE_METHOD(Kit, "judge refuses what it cannot grade") {
  check_refusal(run_kit({"judge", "one"}), "FOLDER PROGRAM");
  check_refusal(run_kit({"judge", "one", "no-such-program"}), "cannot start no-such-program");
  check_refusal(judge("nowhere", {}), "no folder nowhere");
  check_refusal(judge("temporary", {}), "has no test");
  write("one/b.in", ring);
  check_refusal(judge("one", {}), "matches the board one/b.in");
}

TEST_CASE_METHOD(Kit, "judge limits the output but not the other files of a program") {
  // The .NET runtime makes a file like this when it starts.
  CHECK(judge_script("dd if=/dev/null of=code bs=1048576 seek=4096 && echo 10").status == 0);
  check_failed(judge_script("yes > map.out"), "wrong answer", "16 MB of output or more");
}

TEST_CASE_METHOD(Kit, "with --io, a program may use only the files or only the streams") {
  const auto judge_with = [&](const std::string& io, const std::string& script) {
    return run_kit({"judge", "--io", io, ample_time, "one", "sh", "-c", script, GAME_EXECUTABLE});
  };
  const std::string by_files = R"("$0" game.in > game.out)";
  const std::string by_streams = R"("$0" -)";
  CHECK(judge_with("files", by_files + "; echo debugging").status == 0);
  CHECK(judge_with("streams", by_streams + "; echo 7 > game.out").status == 0);
  CHECK(judge_with("streams", R"("$0" game.in)").status == 1);
  CHECK(judge_with("files", by_streams + " > game.out").status == 1);
  CHECK(judge_with("files", R"("$0" map.in > game.out)").status == 1);
  CHECK_THAT(judge_with("files", "echo 10").err,
             mentions("wrote to stdout, but the answer belongs in game.out"));
  CHECK_THAT(judge_with("files", "echo 10 > map.out").err, mentions("wrote map.out,"));
  CHECK_THAT(judge_with("streams", "echo 10 > game.out").err,
             mentions("wrote game.out, but the answer belongs on stdout"));
  CHECK(run_kit({"stress", "--io", "files", ample_time, "echo", "0"}).out == "1 1\n.\n");
}

TEST_CASE_METHOD(Kit, "judge tells Java, Node and .NET the limits") {
  const auto judge_with_limit = [&](const std::string& script) {
    return run(*this, {"judge", ample_time, "--memory-limit=256", "one", "sh", "-c", script}, "",
               [] {
                 unsetenv("JDK_JAVA_OPTIONS");
                 unsetenv("NODE_OPTIONS");
                 setenv("JAVA_TOOL_OPTIONS", "-ea", 1);
               });
  };
  CHECK(judge_with_limit(
            "echo $JDK_JAVA_OPTIONS $JAVA_TOOL_OPTIONS $NODE_OPTIONS $DOTNET_GCHeapHardLimit >&2")
            .err ==
        "  stderr: -Xss512m -XX:MaxRAMPercentage=100.0 -XX:ErgoHeapSizeLimit=192m -ea "
        "--max-old-space-size=192 c000000\n");
  const std::string full_heap =
      "echo Picked up JAVA_TOOL_OPTIONS: -ea >&2; echo java.lang.OutOfMemoryError >&2; exit 1";
  const Outcome outcome = judge_with_limit(full_heap);
  check_failed(outcome, "memory limit", "a full heap within the limit of 256 MB");
  CHECK(outcome.err == "  stderr: java.lang.OutOfMemoryError\n");
  check_failed(judge_script(full_heap), "crash", "exit status 1");
}

TEST_CASE_METHOD(Kit, "a Java command finds its classes as it does in the user's folder") {
  // This stands in for Java, and shows what it was given.
  write("java", "#!/bin/sh\necho \"$CLASSPATH\" \"$@\" > \"${0%/*}/words\"");
  std::filesystem::permissions(*this / "java", std::filesystem::perms::owner_all);
  write("game", "a file with the name of the class");
  const std::string here = std::filesystem::canonical(*this / ".").string() + "/";
  const auto words_for = [&](const std::string& words) {
    run(*this, {}, "",
        shell("unset CLASSPATH; game.exe judge --time-limit 100 one ./java " + words));
    return read("words").value_or("");
  };
  const std::string by_default = here + ". ";
  CHECK(words_for("game") == by_default + "game\n");
  CHECK(words_for("-cp . game game") == by_default + "-cp " + here + ". game " + here + "game\n");
  CHECK(words_for("-cp '.:lib/*' game") ==
        by_default + "-cp " + here + ".:" + here + "lib/* game\n");
  CHECK(words_for("--class-path=. -ea game") ==
        by_default + "--class-path=" + here + ". -ea game\n");
  CHECK(words_for("-jar game") == by_default + "-jar " + here + "game\n");
}

TEST_CASE_METHOD(Kit, "a crash shows its cause from either stream") {
  CHECK(judge_script("echo no heap; echo no luck >&2; exit 1").err ==
        "  stdout: no heap\n  stderr: no luck\n");
}

TEST_CASE_METHOD(Kit, "the stack has its stated size even if the user's own is larger") {
  // The hard limit may be too low for this, and then the stack is as large as it allows.
  const std::string script =
      "ulimit -s $(ulimit -H -s); limit=$(ulimit -s);"
      "[ $limit != unlimited ] && [ $limit -lt 524288 ] || limit=524288;"
      "game.exe judge --time-limit 100 one sh -c '[ $(ulimit -s) = $0 ] && echo 10' $limit";
  CHECK(run(*this, {}, "", shell(script)).status == 0);
}

TEST_CASE_METHOD(Kit, "a program is not charged for the memory of game.exe or of an earlier run") {
  // game.exe holds this 40 MB test in memory, and only the first test makes the program greedy.
  write("one/b.in", sample + std::string(std::size_t{40} << 20U, '\n'));
  write("one/b.ans", "10\n");
  const std::string script = R"sh([ $(wc -c < game.in) -gt 1000 ] && echo 10 || "$0" memory 100)sh";
  const std::string out = run_kit({"judge", "--json", ample_time, "one", "sh", "-c", script,
                                   test_program("faulty_program")})
                              .out;
  CHECK(megabytes_in(out) > 100);
  CHECK(megabytes_in(out.substr(out.find('\n'))) < 40);
}

TEST_CASE_METHOD(Kit, "a crash's remark shows the error from the middle of standard error") {
  // This is how Node reports an error, here after some output for debugging.
  write("errors", "main.js:2\nthrow new Error('no');\n^\n\nTypeError: no y\n    at first\n");
  const char* script =
      R"({ seq 99999; cat "$0"; yes '    at onError' | head -1000; echo v18; } >&2; exit 1)";
  CHECK_THAT(run_kit({"judge", ample_time, "one", "sh", "-c", script, "errors"}).err,
             starts_with("  stderr: 1\n  stderr: ...\n  stderr: TypeError: no y\n"
                         "  stderr:     at first\n  stderr: ...\n"));
}

TEST_CASE_METHOD(Kit, "each case must be on a line of its own") {
  write("one/a.in", sample + ring);
  write("one/a.ans", "10\n4\n");
  const auto judge_printing = [&](const std::string& text) {
    return run_kit({"judge", "--cases", ample_time, "one", "echo", text});
  };
  CHECK(judge_printing("\nCase 1: 10 \r\n\r\nCase 2: 4").status == 0);
  for (const char* text :
       {"Case 1: 10 Case 2: 4", "Case 1:\n10\nCase 2:\n4", "Case 1: 10 Case\n2: 4"})
    check_failed(judge_printing(text), "wrong answer", "not each case on a line of its own");
}

TEST_CASE_METHOD(Kit, "judge takes the answer from map.out and names a stray file") {
  CHECK(judge_script("cmp -s map.in game.in && echo 10 > map.out; echo debugging").status == 0);
  const Outcome stray = judge_script("echo 10 > result.txt; echo done >&2");
  check_failed(stray, "wrong answer", "got no answer");
  CHECK_THAT(stray.err, mentions("the program wrote result.txt,") && mentions("stderr: done\n"));
}

TEST_CASE_METHOD(Kit, "judge says why a program crashed in text that cannot drive a terminal") {
  check_failed(judge_script("kill -FPE $$"), "crash", "(such as a division by zero)");
  check_failed(judge_script("kill -TERM $$"), "crash", "the signal 'Terminated'");
  CHECK(judge_script("seq 100000 >&2; printf '\\033[2J\\tend' >&2; exit 1").err ==
        "  stderr: 1\n  stderr: ...\n  stderr: 99996\n  stderr: 99997\n  stderr: 99998\n"
        "  stderr: 99999\n  stderr: 100000\n  stderr: \\x1B[2J end\n");
  // However much a right program writes there, it is neither shown nor held against it.
  const Outcome chatty = judge_script("head -c 20000000 /dev/zero >&2; echo 10");
  CHECK((chatty.status == 0 && chatty.err.empty()));
}

TEST_CASE_METHOD(Kit, "judge says when the time that ran out was spent waiting") {
  CHECK_THAT(judge("one", {"hang"}, "--time-limit=2").err, mentions("it was waiting"));
}

TEST_CASE_METHOD(Kit, "judge gives a large stack and holds a program to its memory limit") {
  CHECK(judge("one", {"deep"}).status == 0);
  const auto with_limit = [&](const std::string& megabytes, const Arguments& program) {
    Arguments arguments{"judge", ample_time, "--memory-limit", megabytes, "one"};
    arguments.insert(arguments.end(), program.begin(), program.end());
    return run_kit(arguments);
  };
  const std::string program = test_program("faulty_program");
  CHECK(with_limit("1000", {program, "memory", "200"}).status == 0);
  check_failed(with_limit("150", {program, "memory", "200"}), "memory limit", "over 150 MB in use");
  // A child that grows without end is stopped too.
  check_failed(with_limit("150", {"sh", "-c", "tail /dev/zero; echo 10"}), "memory limit",
               "in use");
}

TEST_CASE_METHOD(Kit, "judge prints JSON lines") {
  std::filesystem::rename(*this / "one/a.in", *this / "one/\"a\".in");
  std::filesystem::rename(*this / "one/a.ans", *this / "one/\"a\".ans");
  const std::string out = run_kit({"judge", "--json", ample_time, "one",
                                   test_program("faulty_program"), "memory", "200"})
                              .out;
  CHECK_THAT(out, starts_with(R"({"test":"\"a\"","verdict":"accepted","seconds":)") &&
                      mentions(R"(,"cpu_seconds":)") &&
                      mentions(",\"detail\":null}\n{\"score\":1,\"tests\":1}\n"));
  const double megabytes = megabytes_in(out);
  CHECK((megabytes > 200 && megabytes < 400));
}

TEST_CASE_METHOD(Kit,
                 "judge grades a program that prints cases against either form of answer file") {
  write("one/b.in", sample + ring);
  write("one/b.out", "Case 1: 10\r\nCase 2: 4\r\n");
  const std::string program = test_program("faulty_program");
  const Outcome outcome = run_kit({"judge", "--cases", ample_time, "one", program, "cases"});
  CHECK((outcome.status == 0 && outcome.err.empty()));
  CHECK_THAT(run_kit({"judge", "--cases", ample_time, "one", program}).out,
             mentions("score: 0 of 2"));
  // After the program, the flag is the program's.
  const Outcome without = judge("one", {"cases", "--cases"});
  CHECK_THAT(without.out, starts_with("a  wrong answer") && mentions("score: 1 of 2"));
  CHECK_THAT(without.err, mentions("put --cases before it"));
}

TEST_CASE_METHOD(Kit, "nothing that a program leaves in its folder aborts the run") {
  for (const char* script : {"mkdir game.out", "mkfifo game.out", "ln -s game.out game.out",
                             "mkdir -p a/b; chmod 0 a/b a .", "rm -r \"$PWD\""}) {
    CAPTURE(script);
    CHECK(judge_script(std::string("echo 10; ") + script).status == 0);
  }
  check_failed(judge_script("ln -s /proc/self/mem game.out"), "wrong answer", "got no answer");
}

TEST_CASE_METHOD(Kit, "judge names a TMPDIR that it cannot use") {
  check_refusal(run(*this, {"judge", "one", "true"}, "", [] { setenv("TMPDIR", "/no/such", 1); }),
                "/no/such, which TMPDIR names");
}

TEST_CASE_METHOD(Kit, "the program is killed if judge is interrupted or killed") {
  for (const int signal : {SIGINT, SIGQUIT, SIGKILL}) {
    std::filesystem::remove(*this / "number");
    write("script", "sleep 3000 & echo $! > \"$1\"; wait");
    Process process(*this, {"judge", "--time-limit=3000", "one", "sh", "script", *this / "number"},
                    [&] {
                      static_cast<void>(std::signal(SIGQUIT, SIG_DFL));
                      setenv("TMPDIR", (*this / "temporary").c_str(), 1);
                    });
    wait_until([&] { return contains(read("number").value_or(""), "\n"); });
    process.interrupt(signal);
    CHECK(process.wait().status == (signal == SIGINT ? 3 : -signal));
    CHECK_FALSE(is_running(std::to_string(std::stoi(*read("number")))));
    CHECK(std::filesystem::is_empty(*this / "temporary"));
  }
}

TEST_CASE_METHOD(Kit, "time for which game.exe is suspended does not count against the program") {
  // The program answers while game.exe is suspended, and the suspension outlasts the time limit.
  write("script", R"(echo > "$1/began"; until [ -e "$1/stopped" ]; do sleep 0.01; done; echo 10)");
  Process process(*this, {"judge", "--time-limit=4", "one", "sh", "script", "."},
                  [] { setpgid(0, 0); });
  wait_until([&] { return read("began").has_value(); });
  kill(-process.id(), SIGSTOP);
  write("stopped", "");
  std::this_thread::sleep_for(std::chrono::milliseconds(4200));
  kill(-process.id(), SIGCONT);
  CHECK_THAT(process.wait().out, starts_with("a  accepted"));
}

TEST_CASE_METHOD(Kit, "judge says when it is given a class of programs") {
  for (const char* name : {"ann.sh", "bo.sh", "cy.sh"}) write(name, "echo 10");
  const Outcome outcome = run_kit({"judge", ample_time, "one", "sh", "ann.sh", "bo.sh", "cy.sh"});
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.err, mentions("as arguments: bo.sh cy.sh;"));
  CHECK(run_kit({"judge", ample_time, "one", "/bin/sh", "ann.sh", "one/a.in"}).err.empty());
}

}  // namespace game::testing
