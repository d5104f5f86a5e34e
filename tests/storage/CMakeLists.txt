add_library(quadwell_storage_fixtures STATIC fixtures.cpp)
target_link_libraries(quadwell_storage_fixtures PUBLIC quadwell_storage quadwell_test_support)

add_executable(storage_player player.cpp)
target_link_libraries(storage_player PRIVATE quadwell_storage)
add_executable(record_samples record_samples.cpp)
target_link_libraries(record_samples PRIVATE quadwell_storage_fixtures)

quadwell_test(storage SOURCES
    crash_test.cpp
    faults_test.cpp
    fumen_test.cpp
    game_keeper_test.cpp
    leaderboard_test.cpp
    preferences_test.cpp
    replay_test.cpp
    LIBRARIES quadwell_storage_fixtures
)
add_dependencies(test_storage storage_player)
target_compile_definitions(test_storage PRIVATE QUADWELL_PLAYER="$<TARGET_FILE:storage_player>")
