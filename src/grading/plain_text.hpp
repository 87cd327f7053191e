#pragma once

#include <string>
#include <vector>

#include "puzzle/board.hpp"

// The files of a test, as people save them.
namespace game {

// The bytes of a file, up to a limit far beyond any test's. Throws Failure.
std::string contents_of(const std::string& path);

// The same text in ASCII, by the decoder that boards are read through: with no byte-order mark,
// UTF-16, full-width digit or final Ctrl-Z. Text that has no such form stays as it is.
std::string plain_text(const std::string& bytes);

// With single spaces between its words, which is how answers are compared.
std::string words_of(const std::string& text);

// Throws Failure or InputError unless the file holds boards and nothing else.
std::vector<Board> boards_in(const std::string& path);

}  // namespace game
