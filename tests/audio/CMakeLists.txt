add_library(quadwell_sound_meter STATIC meter.cpp)
target_link_libraries(quadwell_sound_meter PUBLIC quadwell_music)
target_compile_options(quadwell_sound_meter PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2>)

quadwell_test(quadwell_audio quadwell_sound_meter EXCEPT meter.cpp)
