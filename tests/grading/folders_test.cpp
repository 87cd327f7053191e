// Folders of tests as people keep them.

#include "support/kit.hpp"
#include "support/saved_forms.hpp"

namespace game::testing {
namespace {

using Names = std::pair<std::string, std::string>;

struct Tests : Kit {
  // The sample and the ring, so a right program has two answers to give.
  void lay_out(const Names& first, const Names& second) const {
    std::filesystem::remove_all(*this / "t");
    write("t/" + first.first, sample);
    write("t/" + first.second, "10\n");
    write("t/" + second.first, ring);
    write("t/" + second.second, "4\n");
  }
  void lay_out() const { lay_out({"1.in", "1.out"}, {"2.in", "2.out"}); }

  void check_graded(const std::string& note = "") const {
    const Outcome outcome = judge("t", {});
    CHECK_THAT(outcome.out, mentions("\nscore: 2 of 2\n"));
    CHECK(outcome.err == (note.empty() ? "" : "game.exe: " + note + "\n"));
    CHECK(score("t", "cases") == 0);
  }
};

}  // namespace

TEST_CASE_METHOD(Tests, "judge pairs boards with keys in each layout") {
  const std::vector<std::pair<Names, Names>> layouts{
      {{"data/sample/1.in", "data/sample/1.ans"}, {"data/secret/g/1.in", "data/secret/g/1.ans"}},
      {{"GAME1.IN", "game1.Out"}, {"Game2.in", "GAME2.ANS"}},
      {{"01", "01.a"}, {"02", "02.a"}},
      {{"hand-out/01", "hand-out/01.a"}, {"1.txt", "1.ans"}},
      {{"input/input00.txt", "output/output00.txt"}, {"input/input01.txt", "output/output01.txt"}},
      {{"input1.txt", "output1.txt"}, {"in2.txt", "ans2.txt"}},
      {{"in/1.txt", "out/1.txt"}, {"In/2.in", "Out/2.out"}},
      {{"1/input.txt", "1/output.txt"}, {"2/input", "2/answer"}},
      {{"1.in.txt", "1.out.txt"}, {"game.in.2", "game.out.2"}},
      {{"way-in.in", "way-in.out"}, {"way-out.in", "way-out.out"}},
      {{"a.in", "a.out"}, {"A.in", "A.out"}}};
  for (const auto& [first, second] : layouts) {
    CAPTURE(first.first);
    lay_out(first, second);
    check_graded();
  }
}

TEST_CASE_METHOD(Tests, "judge lists tests folder by folder and by number") {
  lay_out({"b/10.in", "b/10.out"}, {"b/9.in", "b/9.out"});
  write("t/z.in", ring);
  write("t/z.out", "4");
  const std::string out = judge("t", {}).out;
  CHECK_THAT(out, starts_with("z     accepted"));
  CHECK(out.find("\nb/9   accepted") < out.find("\nb/10  accepted"));
}

TEST_CASE_METHOD(Tests, "judge passes over litter and other files and a stale output") {
  lay_out({"1.in", "1.ans"}, {"2.in", "2.ANS"});
  for (const char* name : {"._1.in", "._1.ans", ".DS_Store", "__MACOSX/1.in", ".git/3.in", "a.out"})
    write(std::string("t/") + name, std::string("\0\5\26\7Mac OS X", 12));
  write("t/README.md", "Tests for the rolling ball.\n");
  write("t/1.out", "7\n");
  write("t/2.out", "");
  std::filesystem::create_directory_symlink(".", *this / "t/again");
  check_graded();
}

TEST_CASE_METHOD(Tests, "judge reads keys and boards as people save them") {
  for (const std::string& key :
       {std::string("\xEF\xBB\xBF"
                    "10\r\n"),
        std::string("10\r\n\x1A"), std::string("１０"),
        encoded(u"\uFEFF10\r\n", Encoding::utf16_little), encoded(u"10\n", Encoding::utf16_big)}) {
    lay_out();
    write("t/1.out", key);
    write("t/2.in", encoded(u"\uFEFF3 3\r\n...\r\n.*.\r\n...\r\n", Encoding::utf16_little));
    check_graded();
  }
  write("t/2.in", "Ring\n3x3\n...\n.#.\n...\n");
  CHECK_THAT(judge("t", {"print", "10"}).err,
             mentions("t/2.in is not in the statement's exact format"));
}

TEST_CASE_METHOD(Tests, "judge refuses a test that it cannot grade before anything runs") {
  const auto check_refused_with = [&](const std::string& name, const std::string& bytes,
                                      const std::string& cause) {
    write("t/" + name, bytes);
    check_refusal(judge("t", {}), cause);
  };
  lay_out();
  check_refused_with("2.out", "\xEF\xBB\xBF \r\n", "the key t/2.out is empty");
  lay_out();
  check_refused_with("more/3.IN", ring, "t/more/3.IN has no .out or .ans");
  lay_out({"01", "01.a"}, {"02", "02.a"});
  check_refused_with("03", ring, "t/03 has no .out or .ans");
  lay_out({"1.in", "1.out"}, {"input2.txt", "answer2.txt"});
  check_refused_with("expected2.txt", "5", "t/input2.txt has two keys that differ");
  lay_out();
  std::filesystem::create_symlink("gone", *this / "t/3.in");
  check_refused_with("3.out", "4", "cannot read t/3.in");
}

TEST_CASE_METHOD(Tests, "judge names a board or a key that is in no test") {
  lay_out();
  write("t/scratch.txt", ring);
  check_graded("t/scratch.txt is a board with no key, so it is not graded");
  lay_out();
  write("t/3.out", "4\n");
  check_graded("t/3.out is a key with no board, so it is not graded");
}

TEST_CASE_METHOD(Tests, "judge names a wrong key and grades against it all the same") {
  lay_out();
  write("t/2.out", "5\n");
  const Outcome outcome = judge("t", {});
  CHECK_THAT(outcome.out, mentions("expected '5', got '4'\nscore: 1 of 2\n"));
  CHECK(outcome.err ==
        "game.exe: t/2.out says '5', but the answer is 4; the key was used all the same\n");
  write("t/2.out", "4 4\n");
  CHECK_THAT(judge("t", {}).err, mentions("t/2.out has 2 words, '4 4', for 1 board"));
  write("t/2.in", "3 3\n..\n");
  CHECK_THAT(judge("t", {"print", "1"}).err,
             mentions("t/2.in:2:3: ") && mentions("was not checked"));
}

TEST_CASE_METHOD(Tests, "the check of keys gives up on boards that would take long") {
  lay_out();
  // So many that they use up its budget even if the solver gets ten times as quick.
  std::string boards;
  std::string key;
  for (int copy = 0; copy < 20; ++copy) {
    boards += read_file(project_path("tests/bench/boards/hunted-9a.in"));
    key += read_file(project_path("tests/bench/boards/hunted-9a.ans"));
  }
  write("t/2.in", boards);
  write("t/2.out", key);
  CHECK(judge("t", {"print", "1"}).err ==
        "game.exe: it would take long to check 1 key, so that was not done\n");
}

}  // namespace game::testing
