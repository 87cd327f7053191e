#include "cli/commands/commands.hpp"

int main(int argc, char** argv) { return game::run(argc, argv); }
