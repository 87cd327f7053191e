# shorten(VARIABLE) drops the comments and spare spaces from the C++ in VARIABLE, and gives each of
# the project's own names two letters. It writes the commonest other words as macros.

# Names after std:: are kept as well. A member of the library that is missing here gets renamed,
# and then the joined file does not compile, so the mistake cannot go unseen.
set(kept_names
    auto bool break case catch char char16_t class const constexpr continue decltype default delete
    double else enum explicit false final float for friend inline int long mutable namespace new
    noexcept nullptr operator override private protected public return short sizeof static
    static_assert static_cast struct switch template this throw true try typename union unsigned
    using virtual void while
    main std EOF stdin stdout stderr GAME_CASES
    append assign back begin c_str capacity clear compare const_iterator data emplace_back empty end
    erase fill find find_first_not_of find_last_not_of first front get insert iterator npos pop_back
    pop_front push_back rbegin rend reserve reset resize second size substr swap value_type what)

# A letter and a digit, which is no name in the sources.
set(macros C0 const C1 constexpr R0 return S0 static_cast S1 std S2 size_t V0 vector V1 void)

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

  string(REGEX MATCHALL "std::[A-Za-z_0-9]+" library_names "${code}")
  list(TRANSFORM library_names REPLACE "std::" "")
  foreach(name IN LISTS kept_names library_names)
    set(short_${name} "${name}")
  endforeach()

  set(definitions "")
  while(macros)
    list(POP_FRONT macros macro word)
    set(short_${word} ${macro})
    string(APPEND definitions "#define ${macro} ${word}\n")
  endwhile()

  set(text_literal "u?\"([^\"${backslash}]|${backslash}.)*\"|'([^'${backslash}]|${backslash}.)+'")
  set(operator "[-+*/&|<>=:!%^]")
  string(REGEX MATCHALL "//[^\n]*|${text_literal}|[A-Za-z_][A-Za-z_0-9]*|[0-9][A-Za-z_0-9.]*|${operator}+|[^ \r\n]"
         tokens "${code}")

  set(capitals ABCDEFGHIJKLMNOPQRSTUVWXYZ)
  set(smalls abcdefghijklmnopqrstuvwxyz)
  set(names_given 0)
  set(shortened "")
  set(line "")
  set(last_kind other)
  foreach(token IN LISTS tokens)
    set(kind other)
    if(token MATCHES "^//")
      continue()
    elseif(token MATCHES "^[A-Za-z_][A-Za-z_0-9][A-Za-z_0-9]+$")
      if(NOT DEFINED short_${token})
        # One capital and one small letter, in either order, is never a keyword or a macro.
        math(EXPR capital "${names_given} % 26")
        math(EXPR small "${names_given} / 26 % 26")
        string(SUBSTRING ${capitals} ${capital} 1 capital)
        string(SUBSTRING ${smalls} ${small} 1 small)
        if(names_given LESS 676)
          set(short_${token} "${capital}${small}")
        elseif(names_given LESS 1352)
          set(short_${token} "${small}${capital}")
        else()
          set(short_${token} "${token}")
        endif()
        math(EXPR names_given "${names_given} + 1")
      endif()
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
      if(length GREATER 200)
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
