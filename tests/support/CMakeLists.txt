add_library(quadwell_test_support STATIC play.cpp suite.cpp)
# An object file of its own, so that the benchmarks can link the library without this main().
set_source_files_properties(suite.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(quadwell_test_support PUBLIC quadwell_modes quadwell_system Qt6::Test)
target_compile_definitions(quadwell_test_support PUBLIC
    QUADWELL_SHARED_DIR="${QUADWELL_SHARED_DIR}"
    QUADWELL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    QUADWELL_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

find_package(SDL2 REQUIRED CONFIG)
add_library(quadwell_virtual_pad STATIC virtual_pad.cpp)
target_link_libraries(quadwell_virtual_pad PUBLIC quadwell_input PRIVATE Qt6::Test SDL2::SDL2)

add_library(quadwell_bot_games STATIC bot_games.cpp solo_play.cpp)
target_link_libraries(quadwell_bot_games PUBLIC quadwell_bot)
set_target_properties(quadwell_bot_games PROPERTIES QUADWELL_OPTIMIZATION 1)

add_library(quadwell_fixtures STATIC fixtures.cpp)
target_link_libraries(quadwell_fixtures PUBLIC quadwell_session quadwell_test_support)

add_library(quadwell_fake_network STATIC fake_network.cpp other_computer.cpp)
target_link_libraries(quadwell_fake_network PUBLIC quadwell_bot quadwell_network)

add_library(quadwell_test_app STATIC app.cpp)
target_link_libraries(quadwell_test_app PUBLIC quadwell_window quadwell_fake_network quadwell_fixtures
                                               quadwell_virtual_pad)

add_library(quadwell_cli_runner STATIC program.cpp)
target_link_libraries(quadwell_cli_runner PUBLIC quadwell_test_support)
add_dependencies(quadwell_cli_runner quadwell-cli)
