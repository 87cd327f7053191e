# Gives each word one letter or two, the commonest first. A word of the language or its library
# becomes a macro.

# Names after std:: are kept as well. A member of the library that is missing here gets renamed,
# and then the joined file does not compile, so the mistake cannot go unseen.
set(kept_names
    ${keywords} main std EOF SEEK_END stdin stdout stderr GAME_CASES
    append assign back begin c_str capacity clear compare const_iterator data emplace_back empty end
    emplace erase fill find find_first_not_of find_last_not_of first front get insert iterator npos pop_back
    pop_front push_back rbegin rend replace rfind find_first_of reserve reset resize second size substr swap value_type what)

# Runs of tokens that are common enough to become a macro each.
set(phrases
    ") const { return" "size()" "begin()" "end()" "empty()" "back()" "return true${semicolon}" "return false${semicolon}"
    "template <typename" "const Board&" "const Assignment&" "const Prunings&" "} else {")

# Sets `variable` to the words among the tokens, the commonest first, and count_WORD for each.
function(rank_words variable tokens)
  set(words "${${tokens}}")
  list(FILTER words INCLUDE REGEX "^[A-Za-z_][A-Za-z_0-9:/]*$")
  foreach(word IN LISTS words)
    math(EXPR uses_of_${word} "${uses_of_${word}} + 1")
  endforeach()
  list(REMOVE_DUPLICATES words)
  set(ranking "")
  foreach(word IN LISTS words)
    math(EXPR rank "999999 - ${uses_of_${word}}")
    list(APPEND ranking "${rank}${word}")
    set(count_${word} ${uses_of_${word}} PARENT_SCOPE)
  endforeach()
  list(SORT ranking)
  list(TRANSFORM ranking REPLACE "^[0-9]+(.*)$" "\\1")
  set(${variable} "${ranking}" PARENT_SCOPE)
endfunction()

# Replaces each token that has a new_name_of_TOKEN.
function(rename_words variable)
  set(renamed "")
  foreach(token IN LISTS ${variable})
    if(DEFINED new_name_of_${token})
      set(token "${new_name_of_${token}}")
    endif()
    string(APPEND renamed ";${token}")
  endforeach()
  list(POP_FRONT renamed)
  set(${variable} "${renamed}" PARENT_SCOPE)
endfunction()

# None of these is a keyword or a macro of the library.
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

# Makes each phrase the one word phrase/N, and sets phrase/N to its tokens.
macro(gather_phrases variable)
  set(phrase_words "")
  foreach(phrase IN LISTS phrases)
    list(LENGTH phrase_words number)
    list(APPEND phrase_words "phrase/${number}")
    split_into_tokens(parts "${phrase}")
    list(TRANSFORM parts STRIP)
    set("phrase/${number}" "${parts}")
    string(REPLACE ";${parts};" ";phrase/${number};" ${variable} "${${variable}}")
  endforeach()
endmacro()

function(give_short_names tokens macros)
  gather_phrases(${tokens})
  rank_words(ranking ${tokens})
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
    list(POP_FRONT names new_name_of_${word})
  endforeach()
  foreach(word IN LISTS phrase_words)
    if(DEFINED new_name_of_${word})
      rename_words(${word})
      join_tokens(phrase ${word})
      string(APPEND definitions "#define ${new_name_of_${word}} ${phrase}\n")
    endif()
  endforeach()
  rename_words(${tokens})
  set(${tokens} "${${tokens}}" PARENT_SCOPE)
  set(${macros} "${definitions}" PARENT_SCOPE)
endfunction()
