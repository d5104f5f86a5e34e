quadwell_test(quadwell_storage)
add_dependencies(test_e2e quadwell quadwell-cli)
# Real keys in real time: other tests must not starve the game.
set_tests_properties(e2e/window PROPERTIES RUN_SERIAL ON)
