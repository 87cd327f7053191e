# Lays out a package for Kattis or DOMjudge in BUILD/kattis/game, from the tests in the folder TESTS.
# The first is its sample.
cmake_minimum_required(VERSION 3.16)

file(GLOB boards "${TESTS}/*.in")
if(NOT boards)
  message(FATAL_ERROR "${TESTS} has no test, such as game1.in with game1.out")
endif()

set(package "${BUILD}/kattis/game")
file(REMOVE_RECURSE "${package}")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/kattis/" DESTINATION "${package}")
file(COPY "${BUILD}/validator.cpp" DESTINATION "${package}/input_validators/board")
file(COPY "${BUILD}/game.cpp" DESTINATION "${package}/submissions/accepted")

set(group sample)
foreach(board IN LISTS boards)
  get_filename_component(name "${board}" NAME_WLE)
  configure_file("${board}" "${package}/data/${group}/${name}.in" COPYONLY)
  configure_file("${TESTS}/${name}.out" "${package}/data/${group}/${name}.ans" COPYONLY)
  set(group secret)
endforeach()
