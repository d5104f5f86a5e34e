quadwell_glob_sources(sources)
add_executable(quadwell WIN32 ${sources})
# Qt's WinMain would hand main() a second copy of the arguments, in the local code page.
set_target_properties(quadwell PROPERTIES qt_no_entrypoint ON)
target_link_libraries(quadwell PRIVATE quadwell_system quadwell_window ${CMAKE_DL_LIBS})
install(TARGETS quadwell)
