#include "cli/help.hpp"

#include <algorithm>

#include "cli/flags.hpp"

namespace game {
namespace {

// Puts `first` before the first of the lines, and `others` before each of the rest.
std::string lines_after(std::string_view first, std::string_view others, std::string_view lines) {
  std::string text;
  while (!lines.empty()) {
    const std::size_t length = lines.find('\n') + 1;
    text.append(text.empty() ? first : others).append(lines.substr(0, length));
    lines.remove_prefix(length);
  }
  return text;
}

// Whether the command's own help lists the flag. The flags of every command are listed apart.
bool is_listed_under(const FlagUse& flag, Command command) {
  return flag.commands != for_all && (flag.commands & bit_of(command)) != 0;
}

// Escapes hyphens and quotes, which man would turn into characters that a shell does not accept.
std::string roff(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '-') escaped += '\\';
    escaped += letter == '\'' ? "\\(aq" : std::string(1, letter);
  }
  return escaped;
}

std::string manual_entry(const FlagUse& flag) {
  return ".TP\n\\fB" + roff(flag.name) + "\\fR" +
         (flag.value_name.empty() ? "" : " \\fI" + roff(flag.value_name) + "\\fR") + "\n" +
         roff(flag.help) + "\n";
}

std::string manual_section(const CommandPage& page, Command command) {
  std::string text = roff(page.about);
  for (const FlagUse& flag : flag_uses()) {
    if (is_listed_under(flag, command)) text += manual_entry(flag);
  }
  return text + ".PP\nExamples:\n.IP\n.EX\n" + roff(page.examples) + ".EE\n";
}

}  // namespace

std::string help_text(Command command) {
  const std::vector<CommandPage>& pages = command_pages();
  const CommandPage& page = page_of(command);
  std::string flags;
  for (const FlagUse& flag : flag_uses()) {
    if (!is_listed_under(flag, command)) continue;
    constexpr std::size_t help_column = 24;
    std::string line = "  " + std::string(flag.name) + " " + std::string(flag.value_name);
    line.resize(std::max(help_column, line.size() + 2), ' ');
    flags += line + std::string(flag.help) + "\n";
  }
  std::string text = lines_after("Usage: ", "       ", page.usage) + std::string(page.about) +
                     (flags.empty() ? "" : "\n" + flags) + "\nExamples:\n" +
                     lines_after("  ", "  ", page.examples);
  if (command != Command::solve) return text;
  text += "Commands (each has --help):";
  for (std::size_t i = 1; i < pages.size(); ++i)
    text.append(i == 1 ? " " : ", ").append(pages[i].name);
  return text +
         "\nExit status: 0 answered, 1 a check says no, 2 error, 3 stopped. Also: --version\n";
}

std::string manual_page() {
  const std::vector<CommandPage>& pages = command_pages();
  std::string text = ".TH GAME.EXE 6 \"\" \"game.exe " GAME_VERSION
                     "\"\n.SH NAME\ngame.exe, game \\- exact solver and contest kit for the "
                     "rolling-ball puzzle\n.SH SYNOPSIS\n.nf\n";
  for (const CommandPage& page : pages) text += roff(page.usage);
  text +=
      ".fi\n.SH DESCRIPTION\nPut a ball on any empty cell. Each roll goes straight until an "
      "obstacle,\nthe edge or the trail of the ball stops it.\n.PP\n" +
      manual_section(pages.front(), Command::solve) + ".SH COMMANDS\n";
  for (std::size_t i = 1; i < pages.size(); ++i)
    text += ".SS " + roff(pages[i].name) + "\n" + manual_section(pages[i], static_cast<Command>(i));
  text += ".SH COMMON OPTIONS\n";
  for (const FlagUse& flag : flag_uses()) {
    if (flag.commands == for_all) text += manual_entry(flag);
  }
  return text + R"(.SH EXIT STATUS
.TP
0
An answer, \-1 too.
.TP
1
check, validate, judge or stress says no.
.TP
2
Bad usage, bad input or a failed write.
.TP
3
Stopped before the answer was proved.
.SH SEE ALSO
README.md and src/REFERENCE.md, which are installed in share/game\-exe.
)";
}

}  // namespace game
