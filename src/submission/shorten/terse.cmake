# Two shorter ways to say the same, for tokens whose locals are numbered.
function(make_terse variable)
  set(type "(std::)?${identifier}")
  # A local that is not changed need not be const.
  string(REGEX REPLACE ";const;(${type};local/)" ";\\1" tokens "${${variable}}")
  # static_cast<int>(a) is int(a), but `Type b(int(a))` would declare a function.
  string(REGEX REPLACE "([A-Za-z_0-9>];local/[0-9]+;\\(;)static_cast" "\\1kept_cast" tokens "${tokens}")
  string(REGEX REPLACE ";static_cast;<;(${type});>;\\(" ";\\1;(" tokens "${tokens}")
  string(REPLACE ";kept_cast;" ";static_cast;" tokens "${tokens}")
  set(${variable} "${tokens}" PARENT_SCOPE)
endfunction()
