if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wpedantic $<$<BOOL:${GAME_STRICT}>:-Werror>)
endif()

# Sets `variable` to the list of .cpp files in the folders that follow it.
function(sources_in variable)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB found CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${ARGN})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# The files for a contest judge are joined from these lists: game-small.cpp from search_sources,
# and game.cpp from search_sources and reader_sources. So these sources must stay C++14, which
# the tests check by compiling the joined files.
include(solver/sources.cmake)
sources_in(reader_sources io/text)
list(APPEND reader_sources base/text.cpp io/read/captions.cpp io/read/diagnosis.cpp io/read/scanner.cpp io/read/board_reader.cpp)

add_library(game_core STATIC ${search_sources} ${reader_sources} ${other_solver_sources})
find_package(Threads REQUIRED)
target_link_libraries(game_core PUBLIC Threads::Threads)
target_include_directories(game_core PUBLIC .)
set_target_properties(game_core PROPERTIES CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON)
# Compiling the solver as one unit lets its small functions be inlined across files. A strict build
# compiles each file alone, which checks that it includes what it needs.
if(NOT GAME_STRICT)
  set_target_properties(game_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()

sources_in(library_sources base io/read io/write setter/boards setter/cnf setter/tests)
list(REMOVE_ITEM library_sources ${reader_sources})
add_library(game_library STATIC ${library_sources})
target_link_libraries(game_library PUBLIC game_core)
target_compile_features(game_library PUBLIC cxx_std_17)

sources_in(cli_sources cli cli/commands grading os)
if(WIN32)
  list(FILTER cli_sources EXCLUDE REGEX _posix)
else()
  list(FILTER cli_sources EXCLUDE REGEX _windows)
endif()
add_executable(game_exe main.cpp ${cli_sources})
target_link_libraries(game_exe PRIVATE game_library)
target_compile_definitions(game_exe PRIVATE GAME_VERSION="${PROJECT_VERSION}" NOMINMAX=1)
set_target_properties(game_library game_exe PROPERTIES CXX_STANDARD 17)
# Precompiled headers shorten the sanitizer builds, of which CI makes several. They can hide a missing
# #include, so the other builds do without them.
if(GAME_SANITIZE)
  foreach(target game_library game_exe)
    target_precompile_headers(${target} PRIVATE <algorithm> <filesystem> <functional> <optional> <string> <vector>)
  endforeach()
endif()
# The expression $<1:...> keeps build tools from putting game.exe in a subfolder such as Release.
set_target_properties(game_exe PROPERTIES
    OUTPUT_NAME game SUFFIX .exe RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")

if(GAME_STATIC AND NOT GAME_SANITIZE AND NOT MSVC)
  include(CheckCXXSourceCompiles)
  set(static_options -static -Wl,--gc-sections)
  set(CMAKE_REQUIRED_LINK_OPTIONS ${static_options})
  check_cxx_source_compiles("#include <string>\nint main() { return std::stoi(\"0\"); }" links_statically)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
  if(links_statically)
    target_link_options(game_exe PRIVATE ${static_options})
  endif()
endif()

install(TARGETS game_exe RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
if(UNIX)
  add_custom_command(TARGET game_exe POST_BUILD
      COMMAND ${CMAKE_COMMAND} -E create_symlink game.exe "${PROJECT_BINARY_DIR}/game" VERBATIM)
  install(FILES "${PROJECT_BINARY_DIR}/game" DESTINATION ${CMAKE_INSTALL_BINDIR})
endif()

# Joins sources, named relative to the current folder, into the one file `output`. The values of
# `form` are described in submission/join.cmake.
function(join_for_judges output form)
  set(scripts "${PROJECT_SOURCE_DIR}/src/submission")
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.hpp" "${scripts}/*.cmake")
  list(JOIN ARGN "," sources)
  add_custom_command(OUTPUT "${output}"
      COMMAND ${CMAKE_COMMAND} "-DROOT=${CMAKE_CURRENT_SOURCE_DIR}" "-DSOURCES=${sources}" -DFORM=${form}
              "-DOUTPUT=${output}" -P "${scripts}/join.cmake"
      DEPENDS ${ARGN} ${inputs}
      VERBATIM)
endfunction()
join_for_judges("${PROJECT_BINARY_DIR}/game.cpp" short ${search_sources} ${reader_sources} submission/judge_main.cpp)
join_for_judges("${PROJECT_BINARY_DIR}/game-small.cpp" optimized ${search_sources} submission/small_main.cpp)
add_custom_target(single_file ALL DEPENDS "${PROJECT_BINARY_DIR}/game.cpp" "${PROJECT_BINARY_DIR}/game-small.cpp")
install(FILES "${PROJECT_BINARY_DIR}/game.cpp" "${PROJECT_BINARY_DIR}/game-small.cpp" DESTINATION ${GAME_DATA})

set(GAME_KATTIS_TESTS "${PROJECT_SOURCE_DIR}/samples" CACHE PATH "The tests for kattis_package")
join_for_judges("${PROJECT_BINARY_DIR}/validator.cpp" readable base/text.cpp setter/tests/validator.cpp submission/validator_main.cpp)
add_custom_target(kattis_package
    COMMAND ${CMAKE_COMMAND} "-DTESTS=${GAME_KATTIS_TESTS}" "-DBUILD=${PROJECT_BINARY_DIR}"
            "-DGAME=$<TARGET_FILE:game_exe>" -P "${CMAKE_CURRENT_SOURCE_DIR}/submission/kattis.cmake"
    DEPENDS "${PROJECT_BINARY_DIR}/validator.cpp"
    VERBATIM)
add_dependencies(kattis_package single_file game_exe)

# This library is never linked. It only compiles the main functions of the joined files with the same
# warnings as the rest.
add_library(judge_main OBJECT submission/judge_main.cpp submission/small_main.cpp submission/validator_main.cpp)
target_link_libraries(judge_main PRIVATE game_core)
set_target_properties(judge_main PROPERTIES CXX_STANDARD 14)
target_compile_definitions(judge_main PRIVATE GAME_CASES=0)
