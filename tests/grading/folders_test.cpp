// These tests show how judge finds the tests in a folder and checks their answer files.

#include <sstream>

#include "support/kit.hpp"
#include "support/saved_forms.hpp"

namespace game::testing {
namespace {

using Names = std::pair<std::string, std::string>;

struct Tests : Kit {
  // Fills the folder "t" with two tests that have different answers, under these names.
  void lay_out(const Names& first, const Names& second) const {
    std::filesystem::remove_all(*this / "t");
    write("t/" + first.first, sample);
    write("t/" + first.second, "10\n");
    write("t/" + second.first, ring);
    write("t/" + second.second, "4\n");
  }
  void lay_out() const { lay_out({"1.in", "1.out"}, {"2.in", "2.out"}); }

  // A right program must get both points, and a wrong one none.
  void check_graded(const std::string& note = "") const {
    const Outcome outcome = judge("t", {});
    CHECK_THAT(outcome.out, mentions("\nscore: 2 of 2\n"));
    CHECK(outcome.err == (note.empty() ? "" : "game.exe: " + note + "\n"));
    CHECK(score("t", "cases") == 0);
  }
};

}  // namespace

TEST_CASE_METHOD(Tests, "judge pairs boards with answer files in each layout") {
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
  std::istringstream lines(judge("t", {}).out);
  std::vector<std::string> beginnings;
  for (std::string line; std::getline(lines, line);) beginnings.push_back(line.substr(0, 14));
  CHECK(beginnings == std::vector<std::string>{"z     accepted", "b/9   accepted", "b/10  accepted",
                                               "score: 3 of 3"});
}

TEST_CASE_METHOD(Tests, "judge skips the folders that test a Kattis package's validators") {
  lay_out({"data/sample/1.in", "data/sample/1.ans"}, {"data/secret/1.in", "data/secret/1.ans"});
  write("t/data/invalid_input/1.in", "0 0 0\n");
  for (const std::string name :
       {"invalid_output", "invalid_answers", "invalid_x", "valid_output"}) {
    write("t/data/" + name + "/1.in", ring);
    write("t/data/" + name + "/1.ans", "4\n");
  }
  check_graded();
  lay_out({"valid_boards/1.in", "valid_boards/1.ans"},
          {"invalid_boards/1.in", "invalid_boards/1.ans"});
  check_graded();
}

TEST_CASE_METHOD(Tests, "judge says when it does not know the extensions of a test") {
  lay_out({"001.dat", "001.ans"}, {"002.dat", "002.ans"});
  check_refusal(judge("t", {}),
                "t/001.dat and t/001.ans look like a test, but judge does not pair");
  lay_out({"1.in", "1.sol"}, {"2.in", "2.sol"});
  check_refusal(judge("t", {}), "t/1.in and t/1.sol look like a test");
  lay_out({"1.in", "1.ans"}, {"2.dat", "2.ans"});
  CHECK_THAT(judge("t", {}).err, mentions("not graded: t/2.dat and t/2.ans look like a test"));
}

TEST_CASE_METHOD(Tests, "judge ignores hidden files, unrelated files and a stale output") {
  lay_out({"1.in", "1.ans"}, {"2.in", "2.ANS"});
  for (const char* name : {"._1.in", "._1.ans", ".DS_Store", "__MACOSX/1.in", ".git/3.in", "a.out"})
    write(std::string("t/") + name, std::string("\0\5\26\7Mac OS X", 12));
  write("t/README.md", "Tests for the rolling ball.\n");
  write("t/1.out", "7\n");
  write("t/2.out", "");
  std::filesystem::create_directory_symlink(".", *this / "t/again");
  check_graded();
}

TEST_CASE_METHOD(Tests, "judge reads answer files and boards as people save them") {
  for (const std::string& answer :
       {std::string("\xEF\xBB\xBF"
                    "10\r\n"),
        std::string("10\r\n\x1A"), std::string("１０"),
        encoded(u"\uFEFF10\r\n", Encoding::utf16_little), encoded(u"10\n", Encoding::utf16_big)}) {
    lay_out();
    write("t/1.out", answer);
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
  check_refused_with("2.out", "\xEF\xBB\xBF \r\n", "the answer file t/2.out is empty");
  lay_out();
  check_refused_with("more/3.IN", ring, "no answer file's name matches the board t/more/3.IN");
  lay_out({"01", "01.a"}, {"02", "02.a"});
  check_refused_with("03", ring, "no answer file's name matches the board t/03");
  lay_out({"1.in", "1.out"}, {"input2.txt", "answer2.txt"});
  check_refused_with("expected2.txt", "5", "t/input2.txt has two answer files that differ");
  lay_out();
  std::filesystem::create_symlink("gone", *this / "t/3.in");
  check_refused_with("3.out", "4", "cannot read t/3.in");
}

TEST_CASE_METHOD(Tests, "judge names a board or an answer file that is in no test") {
  lay_out();
  write("t/scratch.txt", ring);
  check_graded(
      "not graded: no answer file's name matches the board t/scratch.txt, as 1.ans or 1.out would "
      "match 1.in");
  lay_out();
  write("t/3.out", "4\n");
  check_graded("not graded: no board's name matches the answer file t/3.out");
}

TEST_CASE_METHOD(Tests, "judge names each wrong answer file and gives no score") {
  lay_out();
  const std::string first_answer = read("t/1.out").value();
  write("t/1.out", "-1\n");
  write("t/2.out", "5\n");
  const Outcome outcome = judge("t", {});
  check_refusal(outcome, "t/1.out says '-1', but the answer is 10\n");
  check_refusal(outcome, "t/2.out says '5', but the answer is 4\n");
  write("t/1.out", first_answer);
  write("t/2.out", "4 4\n");
  check_refusal(judge("t", {}), "t/2.out has 2 words, '4 4', for 1 board; it should say 4");
  write("t/2.in", "3 3\n..\n");
  CHECK_THAT(judge("t", {"print", "1"}).err,
             mentions("t/2.in:2:3: ") && mentions("was not checked"));
}

TEST_CASE_METHOD(Tests, "the check of answer files gives up on boards that would take long") {
  lay_out();
  // Twenty copies of a hard board need far more work than the check may spend.
  std::string boards;
  std::string answers;
  for (int copy = 0; copy < 20; ++copy) {
    boards += read_file(project_path("tests/bench/boards/hunted-9a.in"));
    answers += read_file(project_path("tests/bench/boards/hunted-9a.ans"));
  }
  write("t/2.in", boards);
  write("t/2.out", answers);
  CHECK(judge("t", {"print", "1"}).err ==
        "game.exe: 1 answer file went unchecked, because the boards take too long to solve\n");
}

}  // namespace game::testing
