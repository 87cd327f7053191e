# The files for a judge are joined from search_sources. They have no threads, no counting and no
# stage for large boards.
sources_in(search_sources puzzle solver/presolve solver/roll solver/model solver/order)
list(APPEND search_sources solver/portfolio/worker.cpp)

sources_in(other_solver_sources solver solver/large solver/portfolio)
list(REMOVE_ITEM other_solver_sources ${search_sources})
