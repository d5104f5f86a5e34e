set(QUADWELL_OPTIMIZATION 1)
quadwell_folder(quadwell_import)

file(GLOB games CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/games/*.qwgame)
qt_add_resources(quadwell_storage games PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${games})
