cmake_minimum_required(VERSION 3.16)
project(game VERSION 1.2.0 LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(GAME_STRICT "Treat warnings in src as errors" OFF)
option(GAME_STATIC "Link statically where that works, which shortens the start-up" ON)
set(GAME_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(MSVC)
  add_compile_options(/utf-8)
endif()

if(GAME_SANITIZE)
  add_compile_options(-fsanitize=${GAME_SANITIZE} -fno-sanitize-recover=all $<$<NOT:$<CONFIG:Debug>>:-g>)
  add_link_options(-fsanitize=${GAME_SANITIZE})
endif()

include(GNUInstallDirs)
set(GAME_DATA ${CMAKE_INSTALL_DATADIR}/game-exe)
add_subdirectory(src)
include(src/submission/install.cmake)

if(BUILD_TESTING AND NOT CMAKE_CROSSCOMPILING)
  enable_testing()
  add_subdirectory(tests)
endif()
