add_compile_definitions(QUADWELL_VERSION="${PROJECT_VERSION}")
add_subdirectory(system)
add_subdirectory(cli)
add_subdirectory(window)
