#include "cli/run.hpp"

int main(int argc, char** argv) { return game::run(argc, argv); }
