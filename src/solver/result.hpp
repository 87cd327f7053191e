#pragma once

// Programs that call solve() may include its Result by this name.
#include "puzzle/result.hpp"
