quadwell_folder(quadwell_training quadwell_import quadwell_solver Qt6::Core)
include(${PROJECT_SOURCE_DIR}/translations/translations.cmake)
