quadwell_test(quadwell_fixtures EXCEPT collector.cpp player.cpp)

add_executable(storage_player player.cpp)
target_link_libraries(storage_player PRIVATE quadwell_session quadwell_system)
add_dependencies(test_session storage_player quadwell-cli)
target_compile_definitions(test_session PRIVATE QUADWELL_PLAYER="$<TARGET_FILE:storage_player>")

add_executable(storage_collector collector.cpp)
target_link_libraries(storage_collector PRIVATE quadwell_training)
target_compile_definitions(storage_collector PRIVATE
    QUADWELL_MATCH="${PROJECT_SOURCE_DIR}/tests/storage/data/match.ttrm")
add_dependencies(test_session storage_collector)
target_compile_definitions(test_session PRIVATE
    QUADWELL_COLLECTOR="$<TARGET_FILE:storage_collector>")
