// These tests start game.exe in each way that people and judges do, and check which input it reads
// and where it writes.

#include <unistd.h>

#include <thread>

#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace game::testing {
namespace {

struct TaskFolder : Folder {
  TaskFolder() { write("game.in", sample); }

  void check_answered_by_files(const Outcome& outcome) const {
    CHECK(outcome == prints(""));
    CHECK(read("game.out") == "10\n");
  }
};

}  // namespace

TEST_CASE_METHOD(TaskFolder, "game.in is read when stdin has nothing to give") {
  const Terminal terminal;
  for (const Setup& setup :
       std::vector<Setup>{redirect(0, "/dev/null"), [] { close(0); }, terminal.as(0),
                          [] {
                            for (int i = 0; i < 3; ++i) close(i);
                          }}) {
    write("game.out", "old\n");
    check_answered_by_files(run(*this, {}, "", setup));
    write("game.out", "old\n");
    check_answered_by_files(run(*this, {"--threads=1"}, "", setup));
  }
}

TEST_CASE_METHOD(TaskFolder, "an empty stdin is a judge's if the call is bare, or else an error") {
  write("empty", "");
  for (const std::string call : {"true | game.exe", "game.exe < empty"}) {
    CAPTURE(call);
    write("game.out", "old\n");
    write("answer", "old\n");
    for (const char* flags : {" -o answer", " --json", " --svg picture", " --time-limit 9"})
      check_refusal(run(*this, {}, "", shell(call + flags)), "--files");
    CHECK((read("game.out") == "old\n" && read("answer") == "old\n" && !read("picture")));

    check_answered_by_files(run(*this, {}, "", shell(call + " --files --threads 1")));
    write("game.out", "old\n");
    CHECK(run(*this, {}, "", shell(call)) ==
          Outcome{0, "", "game.exe: stdin is empty, so game.in was read\n"});
    CHECK(read("game.out") == "10\n");
  }
}

TEST_CASE("a bad file that ends a run is followed by the names of the files not read") {
  const Folder folder;
  for (const char* name : {"a.in", "b.in", "c.in"}) folder.write(name, sample);
  folder.write("bad.in", "2 2\n..\n.\n");
  for (const Arguments& arguments : {Arguments{"a.in", "bad.in", "b.in", "c.in"},
                                     Arguments{"draw", "a.in", "bad.in", "b.in", "c.in"}}) {
    const Outcome outcome = run(folder, arguments);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, starts_with("bad.in:3:") && mentions("not read: b.in, c.in\n"));
  }
  CHECK_THAT(run(folder, {"a.in", "bad.in"}).err, !mentions("not read"));
  check_refusal(run(folder, {"a.in", "missing.in"}), "no file was read");
}

TEST_CASE_METHOD(TaskFolder, "a harness that holds a silent pipe gets game.out and a note") {
  const Outcome noted{0, "",
                      "game.exe: nothing came on stdin within 250 ms, so game.in was read; name - "
                      "as the file to wait for stdin\n"};
  CHECK(Process(*this, {}).wait() == noted);
  CHECK(read("game.out") == "10\n");
  for (const char* harness : {"mkfifo pipe; game.exe < pipe & exec 3> pipe; wait",
                              "bash -c 'mkfifo other; game.exe < other & exec 10> other; wait'"}) {
    write("game.out", "old\n");
    CHECK(run(*this, {}, "", shell(harness)) == noted);
    CHECK(read("game.out") == "10\n");
  }
}

#ifdef __linux__
TEST_CASE_METHOD(TaskFolder, "a slow pipeline is waited for and leaves game.out alone") {
  write("other", ring);
  write("game.out", "kept\n");
  for (const char* script : {"(sleep 0.5; cat other) | game.exe",
                             "{ { sleep 0.5; } 2>&1 > /dev/null; cat other; } | game.exe",
                             "mkfifo pipe; (sleep 0.5; cat other) > pipe & game.exe < pipe"}) {
    CAPTURE(script);
    CHECK(run(*this, {}, "", shell(script)) == prints("4\n"));
    CHECK(read("game.out") == "kept\n");
  }
}
#endif

TEST_CASE_METHOD(TaskFolder, "the flag --files ignores what stdin holds") {
  check_answered_by_files(run(*this, {"--files"}, ring));
  check_refusal(run({"--files"}, ring), "no game.in");
}

TEST_CASE_METHOD(TaskFolder, "a board on stdin goes before an old game.in") {
  write("other", ring);
  CHECK(run(*this, {}, ring) == prints("4\n"));
  CHECK(run(*this, {}, "", redirect(0, "other")) == prints("4\n"));
  CHECK(run(*this, {}, "", shell("(sleep 0.5; cat other) | game.exe -")) == prints("4\n"));
  CHECK_FALSE(read("game.out"));
}

TEST_CASE_METHOD(TaskFolder, "a slow pipe is waited for at a terminal") {
  const Terminal terminal;
  Process process(*this, {}, terminal.as(2));
  std::this_thread::sleep_for(std::chrono::milliseconds(600));
  process.send(ring);
  process.close_input();
  CHECK(process.wait() == prints("4\n"));
}

TEST_CASE_METHOD(TaskFolder, "the bytes of game.in on stdin are answered in both places") {
  write("copy", sample);
  CHECK(run(*this, {}, "", redirect(0, "copy")) == prints("10\n"));
  CHECK(read("game.out") == "10\n");
  check_answered_by_files(run(*this, {}, "", shell("game.exe < game.in > game.out")));
}

TEST_CASE("game.in and game.out may be links to the standard streams") {
  const Folder folder;
  std::filesystem::create_symlink("/dev/stdin", folder / "game.in");
  std::filesystem::create_symlink("/dev/stdout", folder / "game.out");
  CHECK(run(folder, {}, sample) == prints("10\n"));
}

TEST_CASE("map.in serves where there is no game.in") {
  const Folder folder;
  folder.write("map.in", ring);
  CHECK(run(folder, {}) == prints(""));
  CHECK(folder.read("map.out") == "4\n");
}

TEST_CASE("with no board anywhere the error names a near miss") {
  for (const std::string name : {"game.in.txt", "game.txt"}) {
    const Folder folder;
    folder.write(name, sample);
    check_refusal(run(folder, {}), name);
  }
}

TEST_CASE("at a terminal with no game.in it says what to type") {
  const Folder folder;
  const Terminal terminal;
  terminal.type(ring + "0 0\n");
  const Outcome outcome = run(folder, {}, "", terminal.as(0));
  CHECK(outcome.out == "4\n");
  CHECK_THAT(outcome.err, mentions("type one now"));
}

TEST_CASE("each piped board is answered as its last row arrives") {
  const Folder folder;
  Process process(folder, {});
  process.send(sample);
  CHECK(process.read_line() == "10\n");
  process.send(ring);
  CHECK(process.read_line() == "4\n");
  process.close_input();
  CHECK(process.wait() == prints(""));
}

TEST_CASE_METHOD(TaskFolder, "a failed run leaves no old or partial answer in game.out") {
  write("game.in", sample + "2 2\n..\n.\n");
  write("game.out", "7\n");
  check_refusal(run(*this, {}), "game.in:9:2: ");
  CHECK(read("game.out").value_or("").empty());
}

TEST_CASE_METHOD(TaskFolder, "a write that fails is an error") {
  std::filesystem::create_directory(*this / "game.out");
  check_refusal(run(*this, {}), "cannot write game.out");
  check_refusal(run(*this, {"-o", "nowhere/out"}), "cannot write nowhere/out");
  if (!std::filesystem::exists("/dev/full")) return;
  check_refusal(run(*this, {"game.in"}, "", redirect(1, "/dev/full")), "cannot write stdout");
  check_refusal(run(*this, {"-o", "/dev/full"}), "cannot write /dev/full");
}

TEST_CASE_METHOD(TaskFolder, "named files are answered in order") {
  CHECK(run(*this, {"game.in", "-", "game.in"}, ring) == prints("10\n4\n10\n"));
  CHECK(run(*this, {"game.in", "-o", "answers"}) == prints(""));
  CHECK(read("answers") == "10\n");
  CHECK_FALSE(read("game.out"));
  check_refusal(run(*this, {"game.in", "missing"}), "cannot read missing");
}

TEST_CASE_METHOD(TaskFolder, "no output overwrites an input") {
  std::filesystem::create_symlink("game.in", *this / "link");
  for (const Arguments& arguments : std::vector<Arguments>{{"-o", "game.in"},
                                                           {"game.in", "-o", "./game.in"},
                                                           {"game.in", "-o", "link"},
                                                           {"game.in", "--svg", "game.in"}}) {
    check_refusal(run(*this, arguments), "also an input");
  }
  check_refusal(run(*this, {"-", "-o", "link"}, "", redirect(0, "game.in")), "also an input");
  CHECK(read("game.in") == sample);
}

}  // namespace game::testing
