set(CMAKE_CXX_STANDARD 17)

file(GLOB support_sources CONFIGURE_DEPENDS bench/*.cpp support/*.cpp)
list(FILTER support_sources EXCLUDE REGEX "/(bench|hunt|catch_main|faulty_program|process|work_meter)\\.cpp$")
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE GAME_PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC game_library)

foreach(tool bench hunt)
  add_executable(${tool} bench/${tool}.cpp)
  target_link_libraries(${tool} PRIVATE test_support)
endforeach()
add_custom_target(benchmark COMMAND bench USES_TERMINAL)
file(GLOB stored_boards CONFIGURE_DEPENDS bench/boards/*.in)
add_custom_target(confirm
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/confirm" $<TARGET_FILE:game_exe> ${stored_boards}
    USES_TERMINAL VERBATIM)
add_dependencies(confirm game_exe)

# The fuzzer is always compiled, so that it keeps up with the code. It is linked only in a build where
# libFuzzer supplies its main function.
if(GAME_SANITIZE MATCHES "fuzzer-no-link")
  add_executable(reader_fuzzer fuzz/reader_fuzzer.cpp)
  target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(reader_fuzzer OBJECT fuzz/reader_fuzzer.cpp)
endif()
target_link_libraries(reader_fuzzer PRIVATE game_library)

find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  # game.exe builds without Catch2, but a test run must then fail, not pass with no tests.
  message(STATUS "Catch2 was not found, so the tests are not built")
  add_test(NAME Catch2_is_installed COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

file(GLOB test_sources CONFIGURE_DEPENDS */*_test.cpp)
if(NOT UNIX)
  list(FILTER test_sources EXCLUDE REGEX "/(cli|grading|submission)/[^/]*$")
endif()
# The thread sanitizer is for the tests with "thread" in their names, so it builds only their files.
if(GAME_SANITIZE STREQUAL "thread")
  foreach(source IN LISTS test_sources)
    file(STRINGS "${source}" tests_of_threads REGEX "^TEST_CASE.*thread")
    if(NOT tests_of_threads)
      list(REMOVE_ITEM test_sources "${source}")
    endif()
  endforeach()
endif()
add_executable(tests ${test_sources})
target_link_libraries(tests PRIVATE test_support)

if(UNIX)
  # These are the programs that the tests run, among them the files that go to a judge.
  add_executable(solution ../samples/solution.cpp)
  add_executable(pruned ../samples/pruned.cpp)
  add_executable(order ../samples/order.cpp)
  set(joined_files "${PROJECT_BINARY_DIR}/game.cpp" "${PROJECT_BINARY_DIR}/game-small.cpp")
  set_source_files_properties(${joined_files} PROPERTIES GENERATED ON)
  add_executable(joined "${PROJECT_BINARY_DIR}/game.cpp")
  add_executable(joined_small "${PROJECT_BINARY_DIR}/game-small.cpp")
  add_dependencies(joined single_file)
  add_dependencies(joined_small single_file)
  join_for_judges("${CMAKE_CURRENT_BINARY_DIR}/look_alikes_short.cpp" short submission/look_alikes.cpp)
  add_executable(look_alikes submission/look_alikes.cpp)
  add_executable(look_alikes_short "${CMAKE_CURRENT_BINARY_DIR}/look_alikes_short.cpp")
  set_target_properties(solution pruned order joined joined_small PROPERTIES CXX_STANDARD 14)
  add_executable(faulty_program support/faulty_program.cpp)
  target_link_libraries(faulty_program PRIVATE game_core)

  # These copies of two sample programs count their own work; support/work_meter.cpp says how.
  if(NOT GAME_SANITIZE)
    add_library(work_meter OBJECT support/work_meter.cpp)
    foreach(program solution pruned)
      add_executable(metered_${program} ../samples/${program}.cpp)
      target_compile_options(metered_${program} PRIVATE -O2 -fsanitize-coverage=trace-pc)
      target_link_libraries(metered_${program} PRIVATE work_meter)
      add_dependencies(tests metered_${program})
    endforeach()
  endif()

  target_sources(tests PRIVATE support/process.cpp)
  target_compile_definitions(tests PRIVATE GAME_EXECUTABLE="$<TARGET_FILE:game_exe>"
                                           GAME_TEST_PROGRAMS="$<TARGET_FILE_DIR:solution>"
                                           GAME_CMAKE="${CMAKE_COMMAND}")
  if(GAME_SANITIZE)
    target_compile_definitions(tests PRIVATE GAME_SANITIZED)
  endif()
  add_dependencies(tests game_exe solution pruned order faulty_program)
  if(NOT GAME_SANITIZE STREQUAL "thread")
    add_dependencies(tests joined joined_small look_alikes look_alikes_short)
  endif()
endif()

if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  target_compile_definitions(tests PRIVATE GAME_CATCH_3)
endif()
if(TARGET Catch2::Catch2WithMain)
  target_link_libraries(tests PRIVATE Catch2::Catch2WithMain)
else()
  add_library(catch_main OBJECT support/catch_main.cpp)
  target_link_libraries(catch_main PUBLIC Catch2::Catch2)
  target_link_libraries(tests PRIVATE catch_main)
endif()

# The tests spend their time in the libraries, so optimising their own code costs more than it saves.
if(NOT MSVC)
  target_compile_options(tests PRIVATE -O0)
endif()
target_precompile_headers(tests PRIVATE support/catch.hpp <filesystem> <functional> <optional>)

include(Catch)
# The timeout only ends a test that hangs.
catch_discover_tests(tests PROPERTIES TIMEOUT 1200)
