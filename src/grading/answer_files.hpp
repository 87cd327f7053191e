#pragma once

#include <string>
#include <vector>

#include "grading/test_folder.hpp"

// An answer file holds the answers to the boards of one test, either as bare numbers, "3 -1", or in
// case form, "Case 1: 3 Case 2: -1". These functions take and return the words of such a file with
// single spaces between them.
namespace game {

// Throws Failure if the file cannot be read, or is empty.
std::string read_answers(const std::string& path);

bool is_in_case_form(const std::string& words);
// These convert between the two forms, and leave text alone that is not in the other form.
std::string bare_answers(const std::string& words);
std::string as_cases(const std::string& words);

struct AnswerFindings {
  // Each of these names a file that is proved wrong, and gives the right answer.
  std::vector<std::string> faults;
  // These tell of files that could not be checked.
  std::vector<std::string> notes;
};

// Solves the tests' boards to check their answer files. Hard boards get a couple of seconds' work
// in all.
AnswerFindings check_answer_files(const std::vector<Test>& tests);

}  // namespace game
