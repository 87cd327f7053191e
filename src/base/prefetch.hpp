#pragma once

// Asks the processor to fetch the memory at an address ahead of its use. This is only a hint, and
// changes no result. Standard C++ has no way to give it, so some compilers do without.
#ifdef __GNUC__
#define GAME_PREFETCH(address) __builtin_prefetch(address)
#else
#define GAME_PREFETCH(address)
#endif
