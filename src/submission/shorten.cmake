# shorten(VARIABLE) rewrites the C++ in VARIABLE as the same program in far fewer bytes, so that it
# fits a judge's size limit. It drops the comments and the spaces, and replaces each word with one or
# two letters. A word gets the same new name everywhere, so nothing here needs to understand C++
# beyond its tokens. The code must have no preprocessor lines.

# These words belong to the language or its library, and so does any word that begins with "std::" or
# "__". They cannot be renamed, so the common ones get a short macro instead. If the sources start to
# use a member of the library that is not listed, the joined file fails to compile: add it here.
set(reserved_words
    alignas alignof auto bool break case catch char char16_t char32_t class const const_cast constexpr
    continue decltype default delete do double else enum explicit false final float for friend if
    inline int long mutable namespace new noexcept nullptr operator override private protected public
    reinterpret_cast return short signed sizeof static static_assert static_cast struct switch
    template this throw true try typename union unsigned using virtual void while
    main std EOF SEEK_END stdin stdout stderr GAME_CASES GAME_PREFETCH
    append assign back begin c_str capacity clear compare const_iterator data emplace emplace_back empty
    end erase fill find find_first_not_of find_first_of find_last_not_of first front get insert iterator
    max npos pop_back pop_front push_back rbegin rend replace reserve reset resize rfind runtime_error second
    size substr swap value_type what)

# The tokens are kept in a CMake list. Lists give a meaning to these four characters, so control
# characters stand in for them until the tokens are joined again.
string(ASCII 1 semicolon)
string(ASCII 2 opening_bracket)
string(ASCII 3 closing_bracket)
string(ASCII 4 backslash)

set(operator_character "[-+*/&|<>=:!%^]")

# Sets `variable` to the tokens of the code, without its comments. A name such as std::vector is one
# token.
function(split_into_tokens variable code)
  string(REPLACE ";" "${semicolon}" code "${code}")
  string(REPLACE "[" "${opening_bracket}" code "${code}")
  string(REPLACE "]" "${closing_bracket}" code "${code}")
  string(REPLACE "\\" "${backslash}" code "${code}")
  set(comment "//[^\n]*|/\\*[^*]*\\*/")
  set(text "u?\"([^\"${backslash}]|${backslash}.)*\"|u?'([^'${backslash}]|${backslash}.)+'")
  set(word "(std::)?[A-Za-z_][A-Za-z_0-9]*")
  set(number "[0-9][A-Za-z_0-9.']*")
  string(REGEX MATCHALL "${comment}|${text}|${word}|${number}|${operator_character}+|[^ \r\n]"
         tokens "${code}")
  list(FILTER tokens EXCLUDE REGEX "^/[/*]")
  set(${variable} "${tokens}" PARENT_SCOPE)
endfunction()

# Sets `variable` to the different words among the tokens, the commonest first, and count_of_WORD to
# the number of times that each is used.
function(rank_words variable tokens)
  list(FILTER tokens INCLUDE REGEX "^[A-Za-z_][A-Za-z_0-9:]*$")
  foreach(word IN LISTS tokens)
    math(EXPR count_of_${word} "${count_of_${word}} + 1")
  endforeach()
  list(REMOVE_DUPLICATES tokens)
  set(ranking "")
  foreach(word IN LISTS tokens)
    # The list can only be sorted as text, so each word gets a six-digit number in front of it.
    math(EXPR rank "999999 - ${count_of_${word}}")
    list(APPEND ranking "${rank}${word}")
    set(count_of_${word} ${count_of_${word}} PARENT_SCOPE)
  endforeach()
  list(SORT ranking)
  list(TRANSFORM ranking REPLACE "^[0-9]+(.*)$" "\\1")
  set(${variable} "${ranking}" PARENT_SCOPE)
endfunction()

# Sets `variable` to the new names, the shortest first. Each two-letter name has a capital and a small
# letter, so none is a keyword or a macro of the library. C reserves I for a macro.
function(list_short_names variable)
  string(REGEX MATCHALL "." capitals ABCDEFGHIJKLMNOPQRSTUVWXYZ)
  string(REGEX MATCHALL "." smalls abcdefghijklmnopqrstuvwxyz)
  set(names ${smalls} ${capitals})
  list(REMOVE_ITEM names I)
  foreach(small IN LISTS smalls)
    foreach(capital IN LISTS capitals)
      list(APPEND names ${capital}${small} ${small}${capital})
    endforeach()
  endforeach()
  set(${variable} ${names} PARENT_SCOPE)
endfunction()

# Sets new_name_of_WORD for each word that is to be replaced, and `variable` to the #define lines that
# the reserved words among them need.
function(choose_new_names variable tokens)
  rank_words(ranking "${tokens}")
  list_short_names(names)
  set(macros "")
  foreach(word IN LISTS ranking)
    list(GET names 0 name)
    if(word IN_LIST reserved_words OR word MATCHES "^(std::|__)")
      set(macro "#define ${name} ${word}\n")
      string(LENGTH "${word}" old_length)
      string(LENGTH "${name}" new_length)
      string(LENGTH "${macro}" cost)
      math(EXPR saving "${count_of_${word}} * (${old_length} - ${new_length})")
      if(saving LESS_EQUAL cost)
        continue()
      endif()
      string(APPEND macros "${macro}")
    endif()
    list(POP_FRONT names)
    set(new_name_of_${word} ${name} PARENT_SCOPE)
  endforeach()
  set(${variable} "${macros}" PARENT_SCOPE)
endfunction()

# Sets `variable` to the text of the tokens, under their new names. Two tokens get a space between
# them only where they would otherwise be read as one. Every twentieth space is a line end instead.
function(join_tokens variable tokens)
  set(code "")
  set(spaces 0)
  set(last "")
  set(words_that_merge "[A-Za-z_0-9] [A-Za-z_0-9]|[uULR] [\"']|[\"'] [A-Za-z_]")
  set(operators_that_merge "\\+ \\+|- [->]|& &|\\| \\||< [<:%]|: [:>]|/ [/*]|${operator_character} =")
  foreach(token IN LISTS tokens)
    if(DEFINED new_name_of_${token})
      set(token "${new_name_of_${token}}")
    endif()
    string(SUBSTRING "${token}" 0 1 first)
    if("${last} ${first}" MATCHES "(${words_that_merge}|${operators_that_merge})$")
      math(EXPR spaces "(${spaces} + 1) % 20")
      if(spaces EQUAL 0)
        string(APPEND code "\n")
      else()
        string(APPEND code " ")
      endif()
    endif()
    string(APPEND code "${token}")
    set(last "${token}")
  endforeach()
  string(REPLACE "${backslash}" "\\" code "${code}")
  string(REPLACE "${closing_bracket}" "]" code "${code}")
  string(REPLACE "${opening_bracket}" "[" code "${code}")
  string(REPLACE "${semicolon}" ";" code "${code}")
  set(${variable} "${code}" PARENT_SCOPE)
endfunction()

function(shorten variable)
  split_into_tokens(tokens "${${variable}}")
  choose_new_names(macros "${tokens}")
  join_tokens(code "${tokens}")
  set(${variable} "${macros}${code}" PARENT_SCOPE)
endfunction()
