quadwell_folder(Qt6::Core)
if(WIN32)
    target_link_libraries(quadwell_system PRIVATE winmm)
endif()
if(MINGW)
    target_link_options(quadwell_system INTERFACE LINKER:--wrap=exit) # see exit_windows.cpp
endif()
