add_subdirectory(bot)
add_subdirectory(music)
add_subdirectory(storage)
add_subdirectory(window)
