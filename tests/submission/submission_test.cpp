// The files that people hand to a judge.

#include <algorithm>

#include "io/write/text_writer.hpp"
#include "setter/boards/generators.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/oracle.hpp"
#include "support/refusal.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

std::string answer_by_files(const std::string& program, const std::string& board) {
  const Folder folder;
  folder.write("game.in", board);
  CHECK(run(folder, {}, "", instead(program)) == prints(""));
  return folder.read("game.out").value_or("no game.out");
}

std::size_t bytes_of(const std::string& joined_file) {
  return read_file(std::filesystem::path(GAME_EXECUTABLE).parent_path() / joined_file).size();
}

}  // namespace

TEST_CASE("the students' solutions are short and agree with the oracle") {
  for (const auto& [program, most_lines] :
       {std::pair{"solution", 100}, {"pruned", 160}, {"order", 350}}) {
    const std::string source = read_file(project_path("samples/" + std::string(program) + ".cpp"));
    CHECK(std::count(source.begin(), source.end(), '\n') < most_lines);
    CHECK(answer_by_files(program, "1 1\n*\n") == "-1\n");
    CHECK(answer_by_files(program, "1 1\n.\n") == "0\n");
    const Folder without_game_in;
    CHECK(run(without_game_in, {}, sample, instead(program)) == prints("10\n"));
    CHECK(!without_game_in.read("game.out"));
    check_refusal(run(Folder(), {}, "2 2\n.", instead(program)), "a board is a height");
    for (std::uint64_t seed = 0; seed < scaled(300); ++seed) {
      const Board board = varied_board(seed, 9);
      CAPTURE(board_text(board));
      REQUIRE(answer_by_files(program, board_text(board)) ==
              std::to_string(brute_force(board)) + "\n");
    }
  }
}

TEST_CASE("the students' order search agrees with the solver on lattices") {
  std::vector<Board> boards;
  for (int number = 21; number <= 25; ++number) {
    const std::string path = "samples/game" + std::to_string(number) + ".in";
    boards.push_back(parse_board(read_file(project_path(path))));
  }
  for (std::uint64_t seed = 0; seed < scaled(40); ++seed)
    boards.push_back(winnable_lattice(10 + static_cast<int>(seed % 9), 16, seed).board);
  for (const Board& board : boards) {
    CAPTURE(board_text(board));
    CHECK(answer_by_files("order", board_text(board)) ==
          std::to_string(answer_of(solve(board))) + "\n");
  }
}

TEST_CASE("the joined files fit the judges' limits and answer the samples") {
  CHECK(bytes_of("game.cpp") < 64000);
  CHECK(bytes_of("game-small.cpp") < 50000);
  for (std::filesystem::path path : files_in(project_path("samples"), ".in")) {
    CAPTURE(path);
    const std::string board = read_file(path);
    const std::string answer = read_file(path.replace_extension(".out"));
    CHECK(answer_by_files("joined", board) == answer);
    CHECK(answer_by_files("joined_small", board) == answer);
  }
  CHECK(run(Folder(), {}, sample + ring, instead("joined")) == prints("10\n4\n"));
}

TEST_CASE("the joined files give game.exe's answers on varied boards") {
  std::string boards;
  for (std::uint64_t seed = 0; seed < 200; ++seed) boards += board_text(varied_board(seed, 16));
  const Outcome answers = run({}, boards);
  REQUIRE(std::count(answers.out.begin(), answers.out.end(), '\n') == 200);
  for (const char* program : {"joined", "joined_small"})
    CHECK(run(Folder(), {}, boards, instead(program)) == answers);
}

TEST_CASE("shortening drops the comments and the long names, and changes nothing else") {
  const Outcome expected = prints(R"(8 8 2 1005 a; [b] "c" // \ /* total */;)"
                                  "\n");
  CHECK(run(Folder(), {}, "", instead("look_alikes")) == expected);
  CHECK(run(Folder(), {}, "", instead("look_alikes_short")) == expected);
  const std::string shortened = read_file(test_program("look_alikes_short.cpp"));
  CHECK_THAT(shortened, !mentions("careless"));
  CHECK_THAT(shortened, !mentions("divisor"));
}

TEST_CASE("the small file reads the statement's format in any spacing and refuses the rest") {
  const auto given = [](const std::string& input) {
    return run(Folder(), {}, input, instead("joined_small"));
  };
  CHECK(given(sample + "\n" + ring) == prints("10\n4\n"));
  for (const std::string input :
       {"2 3\r\n...\r\n..*", "2 3\r...\r..*\r", " 2\t3 ... ..* ", "2\n3\n\n. . .\n\n. . *\n",
        "2 3 . . . . . *", "2 4\n.. ..\n*. *.\n", "1 4 .. .."}) {
    CAPTURE(input);
    CHECK(given(input) == prints(run({}, input).out));
  }
  for (const std::string input :
       {"", "3 2\n...\n...\n", "2 3\n..\n..\n..\n", "4 2\n. . . .\n. . . .\n", "2 2\n..\n",
        "1 2\n.#\n", "0 0\n", "99999999999 1\n.\n", "..\n..\n"}) {
    check_refusal(given(input), "a board is its height and width");
  }
  for (const std::string swapped : {"2 4 .. .. *. *.", "4 2 .... *.*.", "2 6 ... ... ... ..*"}) {
    check_refusal(given(swapped), "a board is its height and width");
    CHECK(run({}, swapped).status == 2);
  }
}

TEST_CASE("the joined file does not empty game.in through a link") {
  const Folder folder;
  folder.write("game.in", sample);
  std::filesystem::create_symlink("game.in", folder / "game.out");
  check_refusal(run(folder, {}, "", instead("joined")), "a link to game.in");
  CHECK(folder.read("game.in") == sample);

  const Folder streams;
  std::filesystem::create_symlink("/dev/stdin", streams / "game.in");
  std::filesystem::create_symlink("/dev/stdout", streams / "game.out");
  CHECK(run(streams, {}, sample, instead("joined")) == prints("10\n"));
}

}  // namespace game::testing
