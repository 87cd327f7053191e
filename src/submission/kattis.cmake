# Makes a problem package from the tests in and below the folder TESTS: BUILD/kattis/game for Kattis,
# and BUILD/kattis/game.zip for DOMjudge. The package's sample is the one in the task's statement.
cmake_minimum_required(VERSION 3.16)

set(sample "${CMAKE_CURRENT_LIST_DIR}/../../samples/game1")
set(package "${BUILD}/kattis/game")

# Kattis wants a name of ASCII letters, digits and "_.-" that begins with a letter or digit, and it
# would take a subfolder for a group of tests. Where that loses letters, as it does of a Chinese name,
# a few digits of a hash keep the names apart.
function(name_for_kattis path result)
  string(REGEX REPLACE "[^a-z0-9_.]+" "-" name "${path}")
  if(path MATCHES "[^ -~]" OR name MATCHES "^[-_.]")
    string(MD5 hash "${path}")
    string(SUBSTRING "${hash}" 0 6 hash)
    string(REGEX REPLACE "[-_.]+" "-" name "test-${name}-${hash}")
  endif()
  set(${result} "${name}" PARENT_SCOPE)
endfunction()

# Sets `tests` to the names of the tests, and in_NAME and ans_NAME to the files of each. An .ans is
# preferred to an .out, which may be only what a program last printed.
macro(find_tests)
  file(GLOB_RECURSE files RELATIVE "${TESTS}" "${TESTS}/*")
  list(FILTER files EXCLUDE REGEX "(^|/)(\\.|__MACOSX/)")
  # In a Kattis package, these folders test the validators.
  list(FILTER files EXCLUDE REGEX "(^|/)(invalid_(input|output|answer)|valid_output)s?/")
  set(tests "")
  foreach(file IN LISTS files)
    string(TOLOWER "${file}" name)
    if(NOT name MATCHES "^(.+)\\.(in|ans|out)$")
      continue()
    endif()
    set(kind "${CMAKE_MATCH_2}")
    name_for_kattis("${CMAKE_MATCH_1}" name)
    if(DEFINED ${kind}_${name})
      message(FATAL_ERROR "${${kind}_${name}} and ${file} would have the same name; rename one")
    endif()
    set(${kind}_${name} "${TESTS}/${file}")
    if(kind STREQUAL "in")
      list(APPEND tests "${name}")
    endif()
  endforeach()
  if(tests STREQUAL "")
    message(FATAL_ERROR "${TESTS} has no test, such as game1.in with game1.ans or game1.out")
  endif()

  foreach(name IN LISTS tests)
    if(NOT DEFINED ans_${name})
      if(NOT DEFINED out_${name})
        message(FATAL_ERROR "${in_${name}} has no answer file: no .ans or .out has its name")
      endif()
      set(ans_${name} "${out_${name}}")
    endif()
    # The file must begin with printable ASCII or blanks, and have a digit among them.
    file(READ "${ans_${name}}" bytes LIMIT 64 HEX)
    if(NOT bytes MATCHES "^(0[9ad]|[2-7].)*3[0-9](0[9ad]|[2-7].)*$")
      message(FATAL_ERROR "${ans_${name}} is not an answer in plain ASCII, so no program would pass")
    endif()
  endforeach()
endmacro()

function(add_test_files board answers destination)
  configure_file("${board}" "${package}/data/${destination}.in" COPYONLY)
  configure_file("${answers}" "${package}/data/${destination}.ans" COPYONLY)
endfunction()

# DOMjudge does not read LaTeX, so it gets the statement as plain text.
function(write_plain_statement path)
  file(READ "${package}/problem_statement/problem.en.tex" text)
  string(REGEX REPLACE "\\\\[a-z]+\\*?{([^}]*)}" "\\1" text "${text}")
  string(REPLACE "\\le" "<=" text "${text}")
  string(REPLACE "$" "" text "${text}")
  file(READ "${sample}.in" board)
  file(READ "${sample}.out" answer)
  file(WRITE "${path}" "${text}\nSample input\n\n${board}\nSample output\n\n${answer}")
endfunction()

find_tests()

file(REMOVE_RECURSE "${package}" "${package}.zip")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/kattis/" DESTINATION "${package}")
file(COPY "${BUILD}/validator.cpp" DESTINATION "${package}/input_validators/board")
file(COPY "${BUILD}/game.cpp" DESTINATION "${package}/submissions/accepted")

add_test_files("${sample}.in" "${sample}.out" sample/game1)
file(SHA256 "${sample}.in" sample_hash)
foreach(name IN LISTS tests)
  file(SHA256 "${in_${name}}" hash)
  # Kattis judges the sample too, so a copy of it is left out, unless there is no other test.
  if(NOT hash STREQUAL sample_hash OR tests STREQUAL name)
    add_test_files("${in_${name}}" "${ans_${name}}" "secret/${name}")
  endif()
endforeach()

# DOMjudge needs these two files, but they are not in Kattis's format, so only the zip keeps them.
write_plain_statement("${package}/problem.txt")
file(WRITE "${package}/domjudge-problem.ini" "timelimit = 1\n")
file(GLOB contents RELATIVE "${package}" "${package}/*")
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf ../game.zip --format=zip ${contents}
                WORKING_DIRECTORY "${package}" RESULT_VARIABLE status)
file(REMOVE "${package}/problem.txt" "${package}/domjudge-problem.ini")
if(NOT status EQUAL 0)
  message(FATAL_ERROR "cannot write ${package}.zip")
endif()
