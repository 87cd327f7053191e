# An online judge takes one source file. This script makes that file, OUTPUT, from the SOURCES and the
# headers that they include.
#
#   cmake -DROOT=src -DSOURCES=a.cpp,b.cpp -DOUTPUT=game.cpp -DFORM=short -P join.cmake
#
# FORM is one of these:
#   readable    The code stays as it is written.
#   short       The code is shortened to fit the judges' size limits.
#   optimized   The code is shortened, and begins with a pragma that asks the compiler to optimise it.
cmake_minimum_required(VERSION 3.16)

include("${CMAKE_CURRENT_LIST_DIR}/shorten.cmake")

# Appends a file to the global property `joined`, after the project's headers that it includes. No file
# is appended twice. The standard headers are collected in the property `standard_includes`.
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

  # The shortener cannot read preprocessor lines, so a conditional block goes to the top as it is.
  if(text MATCHES "#ifdef.*#endif\r?\n")
    set_property(GLOBAL APPEND_STRING PROPERTY conditional_blocks "${CMAKE_MATCH_0}")
    string(REPLACE "${CMAKE_MATCH_0}" "" text "${text}")
  endif()
  string(REGEX REPLACE "\n#(include|pragma once)[^\n]*" "" text "\n${text}")
  # A judge does not define NDEBUG, so the assertions would slow the program down.
  string(REGEX REPLACE "\n *assert\\([^;]*\\);" "" text "${text}")
  set_property(GLOBAL APPEND_STRING PROPERTY joined "${text}")
endfunction()

string(REPLACE "," ";" sources "${SOURCES}")
foreach(source IN LISTS sources)
  append_file("${source}")
endforeach()

get_property(standard_includes GLOBAL PROPERTY standard_includes)
get_property(joined GLOBAL PROPERTY joined)
list(REMOVE_ITEM standard_includes "#include <cassert>")
list(REMOVE_DUPLICATES standard_includes)
list(SORT standard_includes)
list(JOIN standard_includes "\n" standard_includes)
get_property(conditional_blocks GLOBAL PROPERTY conditional_blocks)
string(APPEND standard_includes "\n${conditional_blocks}")
if(FORM STREQUAL "readable")
  file(WRITE "${OUTPUT}" "${standard_includes}\n${joined}")
  return()
endif()

# In an unnamed namespace the compiler can drop the functions that it has inlined or that are never
# called, which shortens its work.
string(REPLACE "\nint main()" "\n}\nint main()" joined "namespace {${joined}")
shorten(joined)
set(text "// Set this to 1 to print \"Case k: N\" for each board.
#define GAME_CASES 0

// game.exe in one file. It is generated, with short names to fit the judges' size limits:
// read and change the sources in src/.
${standard_includes}
${joined}
")
# Some judges compile without optimisation. These options make the solver almost as fast as -O2 does,
# and take less time to compile. Luogu, which defines ONLINE_JUDGE, refuses a source with such a pragma.
if(FORM STREQUAL "optimized")
  string(PREPEND text "#ifndef ONLINE_JUDGE  // Make this `#if 1` where the judge defines that and passes no -O flag.
#pragma GCC optimize(\"O1,inline,inline-small-functions,strict-aliasing\")
#endif
")
endif()
file(WRITE "${OUTPUT}" "${text}")
