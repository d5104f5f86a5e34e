# The only user of Qt Network. The programs load it when the player hosts or joins.
find_package(Qt6 REQUIRED COMPONENTS Network)
quadwell_glob_sources(sources)
add_library(quadwell_qt_transport OBJECT ${sources}) # the tests link these objects directly
target_link_libraries(quadwell_qt_transport PUBLIC Qt6::Network $<$<PLATFORM_ID:Windows>:ws2_32>)
add_library(quadwell_sockets MODULE)
target_link_libraries(quadwell_sockets PRIVATE quadwell_qt_transport)
set(folder $<IF:$<PLATFORM_ID:Windows>,${CMAKE_INSTALL_BINDIR},lib/quadwell>)
set_target_properties(quadwell_sockets PROPERTIES PREFIX "" AUTOMOC OFF
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/$<IF:$<PLATFORM_ID:Windows>,bin,lib/quadwell>)
install(TARGETS quadwell_sockets LIBRARY DESTINATION ${folder})
