add_executable(quadwell-cli
    bot.cpp
    cases.cpp
    clock_duel.cpp
    command.cpp
    counting.cpp
    cover.cpp
    daily.cpp
    duel.cpp
    fumen.cpp
    game.cpp
    import.cpp
    json.cpp
    main.cpp
    network.cpp
    perft.cpp
    place.cpp
    review.cpp
    run.cpp
    scores.cpp
    solve.cpp
)
target_link_libraries(quadwell-cli PRIVATE quadwell_coach quadwell_network quadwell_players
                                           quadwell_storage quadwell_system quadwell_training)
install(TARGETS quadwell-cli)
