#pragma once

#include <cstdio>

namespace game {

class ByteSource {
 public:
  virtual ~ByteSource() = default;

  // The next byte, or EOF.
  virtual int get() = 0;
  // Whether get() would return without waiting for a writer. False is always safe.
  virtual bool is_ready() = 0;
};

}  // namespace game
