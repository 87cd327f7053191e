# Joins SOURCES, and the headers that they include, into the one file OUTPUT.
#
#   cmake -DROOT=src -DSOURCES=a.cpp,b.cpp -DOUTPUT=game.cpp -DFORM=short -P join.cmake
#
# FORM is `readable`, `short`, or `optimized`. That is short, asks the compiler to optimise it, and
# has the stand-ins in lean/ for the parts of the library that are slowest to compile: the library's
# vector alone brings a hundred small functions for each type of element.
cmake_minimum_required(VERSION 3.16)

include("${CMAKE_CURRENT_LIST_DIR}/shorten.cmake")

# Appends a file, after those of its own headers that have not been appended yet.
function(append_file path)
  get_property(appended GLOBAL PROPERTY appended_files)
  if(path IN_LIST appended)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY appended_files "${path}")

  file(READ "${ROOT}/${path}" text)
  string(REGEX MATCHALL "#include \"[^\"]+\"" own_includes "${text}")
  foreach(line IN LISTS own_includes)
    string(REGEX REPLACE "#include \"([^\"]+)\"" "\\1" header "${line}")
    append_file("${header}")
  endforeach()
  string(REGEX MATCHALL "#include <[^>]+>" standard_includes "${text}")
  set_property(GLOBAL APPEND PROPERTY standard_includes ${standard_includes})

  string(REGEX REPLACE "\n#(include|pragma once)[^\n]*" "" text "\n${text}")
  string(REGEX REPLACE "\n *assert\\([^\n]*\\);" "" text "${text}")
  set_property(GLOBAL APPEND_STRING PROPERTY joined "${text}")
endfunction()

string(REPLACE "," ";" sources "${SOURCES}")
if(FORM STREQUAL "optimized")
  list(PREPEND sources submission/lean/vector.hpp submission/lean/pointer.hpp submission/lean/sort.hpp)
endif()
foreach(source IN LISTS sources)
  append_file("${source}")
endforeach()

get_property(standard_includes GLOBAL PROPERTY standard_includes)
get_property(joined GLOBAL PROPERTY joined)
list(REMOVE_ITEM standard_includes "#include <cassert>")
if(FORM STREQUAL "optimized")
  list(REMOVE_ITEM standard_includes "#include <memory>" "#include <vector>")
  string(REPLACE "std::vector" LeanVector joined "${joined}")
  string(REPLACE "std::unique_ptr" LeanPointer joined "${joined}")
  string(REPLACE "std::make_unique" make_lean joined "${joined}")
  string(REGEX REPLACE "std::(sort|nth_element)\\(" "lean_\\1(" joined "${joined}")
endif()
list(REMOVE_DUPLICATES standard_includes)
list(SORT standard_includes)
list(JOIN standard_includes "\n" standard_includes)
if(FORM STREQUAL "readable")
  file(WRITE "${OUTPUT}" "${standard_includes}\n${joined}")
  return()
endif()

string(REGEX REPLACE "}  // namespace game[\r\n]*namespace game {" "" joined "${joined}")
# In one file, no name needs hiding from the others.
string(REGEX REPLACE "\n(namespace {|}  // namespace)\r?\n" "\n" joined "${joined}")
shorten(joined)

set(text "// Set this to 1 to print \"Case k: N\" for each board.
#define GAME_CASES 0

// game.exe in one file. It is generated, with short names to fit the judges' size limits:
// read and change the sources in src/.
${standard_includes}
${joined}
")
# The solver runs about as fast with these as with -O2, and compiles sooner. Luogu refuses a source
# with such a pragma in force.
if(FORM STREQUAL "optimized")
  string(PREPEND text "#ifndef ONLINE_JUDGE  // Make this `#if 1` where the judge defines that and passes no -O flag.
#pragma GCC optimize(\"O1,inline,inline-small-functions,strict-aliasing\")
#endif
")
endif()
file(WRITE "${OUTPUT}" "${text}")
