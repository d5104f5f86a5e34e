add_executable(render_music render_music.cpp)
target_link_libraries(render_music PRIVATE quadwell_sound_meter Qt6::Core)
