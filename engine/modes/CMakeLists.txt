add_library(quadwell_modes STATIC
    difficulty.cpp
    exercise.cpp
    game_log.cpp
    match.cpp
    mode.cpp
    setup.cpp
    timeline.cpp
)
target_link_libraries(quadwell_modes PUBLIC quadwell_rules)
