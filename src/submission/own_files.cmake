# The package's folder is shared with the problem setter, who edits its files and adds others. So the
# build may replace or remove only a file that it wrote and that nobody has changed since. To know
# those, it keeps a record of the hash of each file that it writes.
#
# Paths here are relative to the folder `root`, which the including script sets.

set(record "${root}/written-by-the-build.txt")
set(written "")
if(EXISTS "${record}")
  file(STRINGS "${record}" written ENCODING UTF-8)
endif()
set(wanted "")

function(entry_for path result)
  set(hash "")
  if(EXISTS "${root}/${path}")
    file(SHA256 "${root}/${path}" hash)
  endif()
  set(${result} "${hash} ${path}" PARENT_SCOPE)
endfunction()

function(is_the_setters path result)
  entry_for("${path}" entry)
  if(EXISTS "${root}/${path}" AND NOT entry IN_LIST written)
    set(${result} TRUE PARENT_SCOPE)
  else()
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# A board and its answer belong together, so if the setter has touched one, both are left alone.
function(must_stay path result)
  is_the_setters("${path}" stays)
  if(path MATCHES "^(.*)\\.(in|ans)$")
    set(test "${CMAKE_MATCH_1}")
    is_the_setters("${test}.in" has_own_board)
    is_the_setters("${test}.ans" has_own_answer)
    if(has_own_board OR has_own_answer)
      set(stays TRUE)
    endif()
  endif()
  set(${result} ${stays} PARENT_SCOPE)
endfunction()

# Makes `path` a copy of the file `source`, unless the setter has a file of their own there.
function(put_copy source path)
  set(wanted ${wanted} "${path}" PARENT_SCOPE)
  file(SHA256 "${source}" hash)
  entry_for("${path}" entry)
  if(entry STREQUAL "${hash} ${path}")
    return()
  endif()
  must_stay("${path}" stays)
  if(stays)
    message(STATUS "Your own version is kept, so this file was not written: ${root}/${path}")
    return()
  endif()
  configure_file("${source}" "${root}/${path}" COPYONLY)
  list(REMOVE_ITEM written "${entry}")
  list(APPEND written "${hash} ${path}")
  set(written ${written} PARENT_SCOPE)
  file(APPEND "${record}" "${hash} ${path}\n")
endfunction()

# Removes what an earlier build wrote and this one has not asked for, such as the tests of another
# folder.
function(remove_unwanted_files)
  set(remaining "")
  foreach(entry IN LISTS written)
    string(SUBSTRING "${entry}" 65 -1 path)
    must_stay("${path}" stays)
    if(stays OR path IN_LIST wanted)
      string(APPEND remaining "${entry}\n")
    else()
      file(REMOVE "${root}/${path}")
    endif()
  endforeach()
  file(WRITE "${record}" "${remaining}")
endfunction()
