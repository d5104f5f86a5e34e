quadwell_test(quadwell_test_app)

add_test(NAME window/game_flow_in_reduced_motion COMMAND test_window game_flow)
set_tests_properties(window/game_flow_in_reduced_motion PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;SDL_AUDIODRIVER=dummy;QUADWELL_REDUCED_MOTION=1")
