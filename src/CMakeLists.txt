if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wpedantic $<$<BOOL:${GAME_STRICT}>:-Werror>)
endif()

# What a judge's single file is joined from, so it is built as C++14.
set(core_sources
    puzzle/board.cpp
    puzzle/regions.cpp
    puzzle/replay.cpp
    solver/roll/split_detector.cpp
    solver/roll/seen_positions.cpp
    solver/roll/trail.cpp
    solver/roll/roll_search.cpp
    solver/order/learning/assignment.cpp
    solver/order/learning/brancher.cpp
    solver/order/learning/conflict_analysis.cpp
    solver/order/learning/watched_clauses.cpp
    solver/order/learning/learner.cpp
    solver/order/cycles.cpp
    solver/order/face_rules.cpp
    solver/order/local_clauses.cpp
    solver/order/local_rules.cpp
    solver/order/tolls.cpp
    solver/order/roll_bound.cpp
    solver/order/tip_rules.cpp
    solver/order/route_rules.cpp
    solver/order/order_search.cpp
    solver/joint_search.cpp
    solver/lower_bound.cpp
    solver/matching.cpp
    solver/refute.cpp
    solver/solve.cpp
    io/characters.cpp
    io/decoder.cpp
    io/line_reader.cpp
    io/scanner.cpp
    io/board_reader.cpp)

add_library(game_core STATIC ${core_sources} puzzle/generators.cpp puzzle/planting.cpp)
target_include_directories(game_core PUBLIC .)
set_target_properties(game_core PROPERTIES CXX_STANDARD 14 CXX_STANDARD_REQUIRED ON)
# As one unit, the solver's small functions inline across files. A strict build checks each file alone.
if(NOT GAME_STRICT)
  set_target_properties(game_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()

add_library(game_library STATIC
    io/drawing.cpp
    io/json_writer.cpp
    io/route_reader.cpp
    io/svg_writer.cpp
    io/text_writer.cpp
    io/validator.cpp
    solver/exchange.cpp
    solver/parallel_solve.cpp)
find_package(Threads REQUIRED)
target_link_libraries(game_library PUBLIC game_core Threads::Threads)
target_compile_features(game_library PUBLIC cxx_std_17)

add_executable(game_exe
    main.cpp
    cli/arguments.cpp
    cli/background_solve.cpp
    cli/check_command.cpp
    cli/generate_command.cpp
    cli/input.cpp
    cli/output.cpp
    cli/report.cpp
    cli/run.cpp
    cli/solve_command.cpp
    cli/streams.cpp
    cli/system_$<IF:$<BOOL:${WIN32}>,windows,posix>.cpp
    cli/validate_command.cpp
    cli/watched_solve.cpp)
target_link_libraries(game_exe PRIVATE game_library)
target_compile_definitions(game_exe PRIVATE GAME_VERSION="${PROJECT_VERSION}" NOMINMAX=1)
set_target_properties(game_library game_exe PROPERTIES CXX_STANDARD 17)
# The generator expression keeps build tools from adding a folder for the configuration.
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

include(GNUInstallDirs)
install(TARGETS game_exe RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
if(UNIX)
  add_custom_command(TARGET game_exe POST_BUILD
      COMMAND ${CMAKE_COMMAND} -E create_symlink game.exe "${PROJECT_BINARY_DIR}/game" VERBATIM)
  install(FILES "${PROJECT_BINARY_DIR}/game" DESTINATION ${CMAKE_INSTALL_BINDIR})
endif()

set(joined_sources ${core_sources} submission/judge_main.cpp)
list(JOIN joined_sources "," joined_list)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.hpp)
add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/game.cpp"
    COMMAND ${CMAKE_COMMAND} "-DROOT=${CMAKE_CURRENT_SOURCE_DIR}" "-DSOURCES=${joined_list}"
            "-DOUTPUT=${PROJECT_BINARY_DIR}/game.cpp" -P "${CMAKE_CURRENT_SOURCE_DIR}/submission/join.cmake"
    DEPENDS ${joined_sources} ${headers} submission/join.cmake submission/shorten.cmake
    VERBATIM)
add_custom_target(single_file ALL DEPENDS "${PROJECT_BINARY_DIR}/game.cpp")

# Never linked: this puts the judge's main under the same warnings as the rest.
add_library(judge_main OBJECT submission/judge_main.cpp)
target_link_libraries(judge_main PRIVATE game_core)
set_target_properties(judge_main PROPERTIES CXX_STANDARD 14)
target_compile_definitions(judge_main PRIVATE GAME_CASES=0)
