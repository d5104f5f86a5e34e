quadwell_folder(quadwell_model quadwell_storage $<TARGET_NAME_IF_EXISTS:Qt6::DBus> Qt6::Widgets)
target_link_libraries(quadwell_input PRIVATE quadwell_sdl)

find_package(X11)
if(X11_Xkb_FOUND AND X11_xkbcommon_FOUND)
    target_link_libraries(quadwell_input PRIVATE X11::X11 X11::xkbcommon)
    # Being compiled separately also keeps X11's macros away from the other sources.
    set_source_files_properties(native_keyboard_unix.cpp PROPERTIES COMPILE_DEFINITIONS QUADWELL_X11)
endif()
