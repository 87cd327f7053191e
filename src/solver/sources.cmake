# The files for a judge are joined from search_sources. They have the presolve, the roll search and
# the sweep, on one thread.
sources_in(search_sources puzzle solver/presolve solver/roll solver/model solver/sweep)
list(APPEND search_sources solver/portfolio/schedule.cpp solver/portfolio/worker.cpp)

sources_in(other_solver_sources solver solver/count solver/large solver/order solver/portfolio)
list(REMOVE_ITEM other_solver_sources ${search_sources})
