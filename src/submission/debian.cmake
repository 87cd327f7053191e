# cpack reads this file before it makes each package. It adds the files that Debian's policy asks
# for, to the .deb only.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(root "${CPACK_GAME_BUILD}/debian")
file(REMOVE_RECURSE "${root}")
set(CPACK_INSTALLED_DIRECTORIES "${root}" usr)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(changelog "${root}/share/doc/${CPACK_PACKAGE_NAME}/changelog")
file(WRITE "${changelog}" "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from version ${CPACK_PACKAGE_VERSION}. The changes are in the log of its repository.

 -- ${CPACK_PACKAGE_CONTACT} <>  ${now}
")
execute_process(COMMAND gzip -9n "${changelog}")

if(NOT CPACK_DEBIAN_PACKAGE_SHLIBDEPS)
  file(WRITE "${root}/share/lintian/overrides/${CPACK_PACKAGE_NAME}"
       "# Static linking shortens the start-up, which is most of an easy board's time.
${CPACK_PACKAGE_NAME}: statically-linked-binary [usr/bin/game.exe]
")
endif()
