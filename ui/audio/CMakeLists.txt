set(QUADWELL_OPTIMIZATION 1)
quadwell_folder(quadwell_model quadwell_music)
target_link_libraries(quadwell_audio PRIVATE quadwell_sdl Threads::Threads)

file(GLOB scores CONFIGURE_DEPENDS ${resources}/music/*.score)
qt_add_resources(quadwell_audio music PREFIX / BASE ${resources} FILES ${scores})
