# Renames the parameters and local variables of one declaration local/0, local/1 and so on, so that
# all functions share a few names. Nothing else has such a name, so a use that is mistaken for a
# local is undeclared, and the file does not compile.
#
# The layout shows what is declared: the name follows a type and a space, as in `int a`, `Board& b`
# or `Table<int> c`, where an operator would have a space before it too.
function(number_locals variable)
  set(tokens "${${variable}}")
  # The members of a local type are used after a dot, where nothing is renamed.
  if(NOT tokens MATCHES "\\(" OR tokens MATCHES "\\(.*; ?(struct|enum|union);")
    list(TRANSFORM tokens STRIP)
    set(${variable} "${tokens}" PARENT_SCOPE)
    return()
  endif()

  set(renamed "")
  set(live "")
  set(depth 0)
  set(last "")
  set(follows_type FALSE)
  set(follows_statement FALSE)
  foreach(spaced IN LISTS tokens)
    string(STRIP "${spaced}" token)
    while(follows_statement AND NOT token STREQUAL "else" AND NOT live STREQUAL "")
      list(GET live -1 name)
      if(depth_of_${name} LESS_EQUAL depth)
        break()
      endif()
      list(POP_BACK live)
    endwhile()

    if(follows_type AND depth GREATER 0 AND spaced MATCHES "^ [a-z][a-z_0-9]*$"
       AND NOT token IN_LIST keywords AND NOT token IN_LIST live)
      list(APPEND live ${token})
      set(depth_of_${token} ${depth})
    endif()
    list(FIND live "${token}" number)
    if(number EQUAL -1 OR last MATCHES "${qualifier}")
      list(APPEND renamed "${token}")
    else()
      list(APPEND renamed "local/${number}")
    endif()

    set(follows_type FALSE)
    if(spaced MATCHES "^( ?[A-Za-z][A-Za-z_0-9:]*|[>&*]+)$"
       AND NOT token MATCHES "^(return|else|do|case|throw|new|delete|sizeof|const)$")
      set(follows_type TRUE)
    elseif(token MATCHES "^[({]$")
      math(EXPR depth "${depth} + 1")
    elseif(token MATCHES "^[)}]$")
      math(EXPR depth "${depth} - 1")
    endif()
    if(token STREQUAL "${semicolon}")
      set(follows_statement TRUE)
    elseif(NOT token STREQUAL "}")
      set(follows_statement FALSE)
    endif()
    set(last "${token}")
  endforeach()

  # Without a body, the parameters need no names.
  if(NOT "{" IN_LIST renamed)
    list(FILTER renamed EXCLUDE REGEX "^local/")
  endif()
  set(${variable} "${renamed}" PARENT_SCOPE)
endfunction()
