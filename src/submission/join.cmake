# Joins SOURCES, and the headers that they include, into the one file OUTPUT.
#
#   cmake -DROOT=src -DSOURCES=a.cpp,b.cpp -DOUTPUT=game.cpp -DFORM=short -P join.cmake
#
# FORM is `readable`, `short`, or `optimized`, which is short and asks the compiler to optimise it.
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
foreach(source IN LISTS sources)
  append_file("${source}")
endforeach()

get_property(standard_includes GLOBAL PROPERTY standard_includes)
list(REMOVE_DUPLICATES standard_includes)
list(SORT standard_includes)
list(JOIN standard_includes "\n" standard_includes)
get_property(joined GLOBAL PROPERTY joined)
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
# The solver runs about as fast with these as with -O2, and compiles in two thirds of the time.
if(FORM STREQUAL "optimized")
  string(PREPEND text "#pragma GCC optimize(\"O1,inline,inline-small-functions,strict-aliasing\")  // Removable: it is for judges that pass no -O flag.\n")
endif()
file(WRITE "${OUTPUT}" "${text}")
