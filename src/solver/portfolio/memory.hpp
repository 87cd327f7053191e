#pragma once

#include <new>

#include "solver/portfolio/worker.hpp"

namespace game {

// Runs a worker's search, and says false if memory ran out. That is a stop: the worker must run no
// more, but its result holds, and the largest thing that it has is freed to make room for that.
template <typename Search>
bool with_memory_for(Worker& worker, Search search) {
  try {
    search();
    return true;
  } catch (const std::bad_alloc&) {
    worker.drop_order_search();
    return false;
  }
}

}  // namespace game
