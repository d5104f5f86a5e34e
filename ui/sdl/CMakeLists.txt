quadwell_folder(Qt6::Core)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # The headers only. packaging/CMakeLists.txt names the library's package.
    target_include_directories(quadwell_sdl SYSTEM PUBLIC ${SDL2_INCLUDE_DIRS})
else()
    target_link_libraries(quadwell_sdl PUBLIC SDL2::SDL2)
endif()
