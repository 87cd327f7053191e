# From text to a list of tokens, and back.

# CMake's lists give a meaning to these four characters, so control characters stand in for them.
string(ASCII 1 semicolon)
string(ASCII 2 opening_bracket)
string(ASCII 3 closing_bracket)
string(ASCII 4 backslash)

set(operator_character "[-+*/&|<>=:!%^]")
set(identifier "[A-Za-z_][A-Za-z_0-9]*")
# A name after one of these is looked up elsewhere than where it stands.
set(qualifier "^(\\.|->|::|>::)$")

set(keywords
    alignas alignof auto bool break case catch char char16_t char32_t class const const_cast constexpr
    continue decltype default delete do double else enum explicit false final float for friend if
    inline int long mutable namespace new noexcept nullptr operator override private protected public
    reinterpret_cast return short signed sizeof static static_assert static_cast struct switch
    template this throw true try typename union unsigned using virtual void while)

# Drops the comments. A token that follows a space begins with one, which number_locals() reads and
# removes. A name after std:: is one token with it.
function(split_into_tokens variable code)
  string(REPLACE ";" "${semicolon}" code "${code}")
  string(REPLACE "[" "${opening_bracket}" code "${code}")
  string(REPLACE "]" "${closing_bracket}" code "${code}")
  string(REPLACE "\\" "${backslash}" code "${code}")
  set(comment "//[^\n]*|/\\*[^*]*\\*/")
  set(text "u?\"([^\"${backslash}]|${backslash}.)*\"|u?'([^'${backslash}]|${backslash}.)+'")
  set(number "[0-9][A-Za-z_0-9.']*")
  string(REGEX MATCHALL
         " ?(${comment}|${text}|(std::)?${identifier}|${number}|${operator_character}+|[^ \r\n])"
         tokens "${code}")
  list(FILTER tokens EXCLUDE REGEX "^ ?/[/*]")
  set(${variable} "${tokens}" PARENT_SCOPE)
endfunction()

# Parts two tokens only where they would run together, and now and then by a line end.
function(join_tokens variable tokens)
  set(code "")
  set(spaces 0)
  set(last "")
  set(words "[A-Za-z_0-9] [A-Za-z_0-9]|[uULR] [\"']|[\"'] [A-Za-z_]")
  set(operators "\\+ \\+|- [->]|& &|\\| \\||< [<:%]|: [:>]|/ [/*]|${operator_character} =")
  foreach(token IN LISTS ${tokens})
    string(SUBSTRING "${token}" 0 1 first)
    if("${last} ${first}" MATCHES "(${words}|${operators})$")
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
