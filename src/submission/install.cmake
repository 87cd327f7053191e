# Installs the manual and the samples, and describes the packages that cpack makes. The top
# CMakeLists.txt includes this file.

# Installs a page with all that it links to, so that no link of the manual is dead in a package.
function(install_with_links path)
  get_property(installed GLOBAL PROPERTY installed_with_links)
  if(path IN_LIST installed)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY installed_with_links "${path}")
  file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${path}")
  get_filename_component(folder "${GAME_DATA}/${name}" DIRECTORY)
  if(IS_DIRECTORY "${path}")
    install(DIRECTORY "${path}" DESTINATION "${folder}")
    return()
  endif()
  install(FILES "${path}" DESTINATION "${folder}")
  if(NOT path MATCHES "\\.md$")
    return()
  endif()

  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(READ "${path}" text)
  string(REPLACE "](" "<link>" text "${text}")
  string(REGEX MATCHALL "<link>[^):#]+[)#]" links "${text}")
  list(TRANSFORM links REPLACE "^<link>(.*).$" "\\1")
  get_filename_component(base "${path}" DIRECTORY)
  foreach(link IN LISTS links)
    get_filename_component(target "${link}" ABSOLUTE BASE_DIR "${base}")
    install_with_links("${target}")
  endforeach()
endfunction()

install_with_links("${PROJECT_SOURCE_DIR}/README.md")
install(DIRECTORY samples DESTINATION ${GAME_DATA})

# game.exe writes its own manual page, so the page is made only if game.exe can run on this machine.
if(UNIX AND NOT CMAKE_CROSSCOMPILING AND NOT GAME_SANITIZE)
  add_custom_command(OUTPUT game.exe.6.gz game.6.gz
      COMMAND game_exe --manual -o game.exe.6
      COMMAND gzip -9nf game.exe.6
      COMMAND ${CMAKE_COMMAND} -E create_symlink game.exe.6.gz game.6.gz
      DEPENDS game_exe
      VERBATIM)
  add_custom_target(manual_page ALL DEPENDS game.exe.6.gz)
  install(FILES "${PROJECT_BINARY_DIR}/game.exe.6.gz" "${PROJECT_BINARY_DIR}/game.6.gz"
          DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

set(CPACK_PACKAGE_NAME game-exe)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "exact solver and contest kit for the rolling-ball puzzle")
set(CPACK_PACKAGE_DESCRIPTION "A ball rolls over a board until an obstacle or its own trail stops it.
game.exe finds the fewest rolls that cover every empty cell. It also makes
boards and tests, and grades other programs on them.")
set(CPACK_PACKAGE_CONTACT "The game.exe project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/debian.cmake")
set(CPACK_GAME_BUILD "${PROJECT_BINARY_DIR}")
if(NOT links_statically OR NOT GAME_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR DEB TGZ)
endif()
include(CPack)
