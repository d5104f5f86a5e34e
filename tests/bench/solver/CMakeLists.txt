add_executable(bench_solver bench_solver.cpp)
target_link_libraries(bench_solver PRIVATE quadwell_solver Qt6::Core)
