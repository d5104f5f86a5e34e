add_executable(bench_window bench_window.cpp)
target_link_libraries(bench_window PRIVATE quadwell_test_app)

add_executable(film film.cpp)
target_link_libraries(film PRIVATE quadwell_board quadwell_test_support)
