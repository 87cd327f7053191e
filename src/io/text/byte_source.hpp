#pragma once

#include <cstdio>

namespace game {

// Where a reader gets its bytes: a file, a pipe or a string.
class ByteSource {
 public:
  virtual ~ByteSource() = default;

  // Returns the next byte, or EOF.
  virtual int get() = 0;
  // Whether get() would return without waiting for a writer. It is always safe to say no.
  virtual bool is_ready() = 0;
};

}  // namespace game
