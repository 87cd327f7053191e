#include "grading/plain_text.hpp"

#include <sstream>

#include "base/printable.hpp"
#include "io/read/board_reader.hpp"
#include "io/text/characters.hpp"
#include "io/text/string_source.hpp"
#include "os/input.hpp"

namespace game {
namespace {

// Opening a named pipe would wait for ever for a writer.
Input open_plain_file(const std::string& path) {
  const system::Kind kind = system::identify(path).kind;
  if (kind == system::Kind::pipe || kind == system::Kind::device)
    throw Failure("cannot read " + printable(path) + ": it is not a plain file");
  return Input(path);
}

}  // namespace

std::string contents_of(const std::string& path) {
  constexpr std::size_t most_bytes = std::size_t{256} << 20U;
  Input input = open_plain_file(path);
  std::string bytes = input.take(most_bytes);
  if (input.has_data()) throw Failure(printable(path) + " is over the limit of 256 MB");
  return bytes;
}

std::string plain_text(const std::string& bytes) {
  constexpr int control_z = 0x1A;
  constexpr int byte_order_mark = 0xFEFF;
  StringSource source(bytes);
  Decoder decoder(source);
  std::string text;
  for (int code = decoder.get(); code != EOF; code = decoder.get()) {
    if (code == control_z || code == byte_order_mark) continue;
    const auto character = static_cast<char16_t>(code);
    if (code >= 0x80 && plain_form(character) == '?') return bytes;
    text.append(static_cast<std::size_t>(cells_in(character)),
                code < 0x80 ? static_cast<char>(code) : plain_form(character));
  }
  return text;
}

std::string words_of(const std::string& text) {
  std::istringstream stream(text);
  std::string words;
  for (std::string word; stream >> word;) words += (words.empty() ? "" : " ") + word;
  return words;
}

std::vector<Board> boards_in(const std::string& path) {
  Input input = open_plain_file(path);
  BoardReader reader(input, input.name());
  std::vector<Board> boards;
  for (PosedBoard posed; reader.read(posed);) boards.push_back(posed.board);
  return boards;
}

}  // namespace game
