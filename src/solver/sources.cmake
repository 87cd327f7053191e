# What a judge runs. Its file leaves out the rest of the solver by not linking it.
sources_in(search_sources puzzle sat solver/presolve solver/roll solver/order)
list(APPEND search_sources solver/portfolio/start_queue.cpp solver/portfolio/worker.cpp)

sources_in(other_solver_sources solver solver/count solver/large solver/portfolio)
list(REMOVE_ITEM other_solver_sources ${search_sources})
