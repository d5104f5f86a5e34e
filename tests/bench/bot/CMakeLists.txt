add_executable(tune_bot tune_bot.cpp)
target_link_libraries(tune_bot PRIVATE quadwell_bot)

add_executable(bench_bot bench_bot.cpp)
target_link_libraries(bench_bot PRIVATE quadwell_players)
