quadwell_folder(quadwell_coach quadwell_model quadwell_solver quadwell_storage)

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.json)
qt_add_resources(quadwell_training lessons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${lessons})

file(GLOB openers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/openers/*.json)
qt_add_resources(quadwell_training openers PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${openers})
