find_package(SDL2 REQUIRED CONFIG)
set(CMAKE_AUTOMOC ON)
set(resources ${PROJECT_SOURCE_DIR}/resources)

# A folder uses only those before it, and no folder of screens uses another.
foreach(folder sdl look text input widgets board music audio shell)
    add_subdirectory(${folder})
endforeach()
foreach(folder home play scores replay training preferences help editor)
    add_subdirectory(screens/${folder})
endforeach()
add_subdirectory(window)
