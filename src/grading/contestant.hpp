#pragma once

#include <string>
#include <vector>

namespace game {

struct Grade {
  enum class Verdict { accepted, wrong_answer, time_limit, crash };

  Verdict verdict;
  double seconds;
  // What came, safe to show: the answer, or how the program ended.
  std::string what_came;

  const char* verdict_text() const;
};

// Someone's program, to be run on boards as a judge would run it. This is no sandbox: the program
// can do whatever its user can.
class Contestant {
 public:
  // The words that name files here are made absolute, as the program runs elsewhere.
  Contestant(std::vector<std::string> command, double seconds);

  // It runs in a fresh folder with the board in game.in and on standard input. Its answer is
  // game.out if it wrote one, and else its standard output. Throws Failure if it cannot be started,
  // and Stopped on an interrupt.
  Grade grade(const std::string& board, const std::string& answer) const;

 private:
  std::string name_;
  std::vector<std::string> command_;
  double seconds_;
};

// With single spaces between its words, which is how answers are compared.
std::string words_of(const std::string& text);

}  // namespace game
