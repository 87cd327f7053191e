#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "grading/test_folder.hpp"

// A key is the answers to the boards of one test, as words with single spaces between them.
namespace game {

// Throws Failure if the file cannot be read, or is empty.
std::string read_key(const std::string& path);

// A key may be in either form: "3 -1", or "Case 1: 3 Case 2: -1". Each of these leaves as it is
// what is not in the other form.
std::string bare_answers(const std::string& words);
std::string as_cases(const std::string& words);

// Notes on the keys that game.exe's own answers contradict. It spends about two seconds' worth of
// work on the hard boards of a folder, and says how many keys that left unchecked.
std::vector<std::string> check_keys(const std::vector<Test>& tests);

}  // namespace game
