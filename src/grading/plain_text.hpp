#pragma once

#include <string>
#include <vector>

#include "puzzle/board.hpp"

// Reading the files of a test, in whatever encoding they were saved.
namespace game {

// The bytes of a file. Throws Failure if it cannot be read, or is over 256 MB.
std::string contents_of(const std::string& path);

// Converts text to ASCII as the board reader does: it decodes UTF-16, replaces full-width
// characters, and drops a byte-order mark or Ctrl-Z. Text that ASCII cannot express is returned
// unchanged.
std::string plain_text(const std::string& bytes);

// The words of the text, with single spaces between them. Answers are compared in this form.
std::string words_of(const std::string& text);

// Throws Failure or InputError unless the file holds boards and nothing else.
std::vector<Board> boards_in(const std::string& path);

}  // namespace game
