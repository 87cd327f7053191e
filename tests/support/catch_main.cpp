// Catch2 version 2 makes its main() here. Version 3 has a library for it.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
