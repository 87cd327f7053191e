# shorten(VARIABLE) rewrites the C++ in VARIABLE as the same program in far fewer bytes. The code must
# be laid out by clang-format, and have no preprocessor lines.

foreach(step tokens declarations locals terse unused members names)
  include("${CMAKE_CURRENT_LIST_DIR}/shorten/${step}.cmake")
endforeach()

function(shorten variable)
  split_into_tokens(program "${${variable}}")
  split_into_declarations(program)
  foreach(id IN LISTS declarations)
    number_locals(tokens_${id})
    make_terse(tokens_${id})
  endforeach()
  drop_unused_functions()
  number_members()

  set(program "")
  foreach(id IN LISTS declarations)
    list(APPEND program ${tokens_${id}})
  endforeach()
  give_short_names(program macros)
  join_tokens(code program)
  set(${variable} "${macros}${code}" PARENT_SCOPE)
endfunction()
