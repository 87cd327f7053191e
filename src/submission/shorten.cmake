# shorten(VARIABLE) drops the comments and spare spaces from the C++ in VARIABLE, and gives each word
# one letter or two, the commonest first. A word of the language or its library becomes a macro.

# Names after std:: are kept as well. A member of the library that is missing here gets renamed,
# and then the joined file does not compile, so the mistake cannot go unseen.
set(kept_names
    auto bool break case catch char char16_t class const constexpr continue decltype default delete do
    double else enum explicit false final float for friend if inline int long mutable namespace new
    noexcept nullptr operator override private protected public return short sizeof static
    static_assert static_cast struct switch template this throw true try typename union unsigned
    using virtual void while
    main std EOF SEEK_END stdin stdout stderr GAME_CASES
    append assign back begin c_str capacity clear compare const_iterator data emplace_back empty end
    emplace erase fill find find_first_not_of find_last_not_of first front get insert iterator npos pop_back
    pop_front push_back rbegin rend replace rfind find_first_of reserve reset resize second size substr swap value_type what)

# None of these is a keyword, a macro of the library, or the prefix of a literal.
function(list_short_names variable)
  string(REGEX MATCHALL "." capitals ABCDEFGHIJKLMNOPQRSTUVWXYZ)
  string(REGEX MATCHALL "." smalls abcdefghijklmnopqrstuvwxyz)
  set(names ${smalls} ${capitals})
  list(REMOVE_ITEM names u I L R U)
  foreach(small IN LISTS smalls)
    foreach(capital IN LISTS capitals)
      list(APPEND names ${capital}${small} ${small}${capital})
    endforeach()
  endforeach()
  list(REMOVE_ITEM names uR)
  set(${variable} ${names} PARENT_SCOPE)
endfunction()

# Sets short_WORD for each word that it shortens, and `definitions` to the macros that this needs.
macro(choose_short_names tokens)
  set(words ${${tokens}})
  list(FILTER words INCLUDE REGEX "^[A-Za-z_][A-Za-z_0-9:]*$")
  foreach(word IN LISTS words)
    math(EXPR count_${word} "${count_${word}} + 1")
  endforeach()
  list(REMOVE_DUPLICATES words)
  set(ranking "")
  foreach(word IN LISTS words)
    math(EXPR rank "999999 - ${count_${word}}")
    list(APPEND ranking "${rank}${word}")
  endforeach()
  list(SORT ranking)
  list(TRANSFORM ranking REPLACE "^[0-9]+(.*)$" "\\1")

  list_short_names(names)
  set(definitions "")
  foreach(word IN LISTS ranking)
    list(GET names 0 name)
    if(word IN_LIST kept_names OR word MATCHES "^std::")
      set(definition "#define ${name} ${word}\n")
      string(LENGTH "${word}" old_length)
      string(LENGTH "${name}" new_length)
      string(LENGTH "${definition}" cost)
      math(EXPR saving "${count_${word}} * (${old_length} - ${new_length})")
      if(saving LESS_EQUAL cost OR word STREQUAL "GAME_CASES")
        continue()
      endif()
      string(APPEND definitions "${definition}")
    endif()
    list(POP_FRONT names short_${word})
  endforeach()
endmacro()

function(shorten variable)
  # CMake's lists give a meaning to these four characters, so control characters stand in for them.
  string(ASCII 1 semicolon)
  string(ASCII 2 opening)
  string(ASCII 3 closing)
  string(ASCII 4 backslash)
  string(REPLACE ";" "${semicolon}" code "${${variable}}")
  string(REPLACE "[" "${opening}" code "${code}")
  string(REPLACE "]" "${closing}" code "${code}")
  string(REPLACE "\\" "${backslash}" code "${code}")

  set(text_literal "u?\"([^\"${backslash}]|${backslash}.)*\"|u?'([^'${backslash}]|${backslash}.)+'")
  set(operator "[-+*/&|<>=:!%^]")
  string(REGEX MATCHALL "//[^\n]*|${text_literal}|(std::)?[A-Za-z_][A-Za-z_0-9]*|[0-9][A-Za-z_0-9.]*|${operator}+|[^ \r\n]"
         tokens "${code}")
  choose_short_names(tokens)

  set(shortened "")
  set(line "")
  set(last_kind other)
  foreach(token IN LISTS tokens)
    set(kind other)
    if(token MATCHES "^//")
      continue()
    elseif(DEFINED short_${token})
      set(token "${short_${token}}")
      set(kind word)
    elseif(token MATCHES "^[A-Za-z_0-9]")
      set(kind word)
    elseif(token MATCHES "^${operator}")
      set(kind operator)
    endif()

    if(kind STREQUAL last_kind AND NOT kind STREQUAL "other")
      string(APPEND line " ")
    endif()
    string(APPEND line "${token}")
    set(last_kind ${kind})
    if(token STREQUAL "${semicolon}")
      string(LENGTH "${line}" length)
      if(length GREATER 400)
        string(APPEND shortened "${line}\n")
        set(line "")
      endif()
    endif()
  endforeach()

  string(REPLACE "${backslash}" "\\" shortened "${shortened}${line}")
  string(REPLACE "${closing}" "]" shortened "${shortened}")
  string(REPLACE "${opening}" "[" shortened "${shortened}")
  string(REPLACE "${semicolon}" ";" shortened "${shortened}")
  set(${variable} "${definitions}${shortened}" PARENT_SCOPE)
endfunction()
