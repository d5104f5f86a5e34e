quadwell_folder(quadwell_bot quadwell_formats quadwell_model)
if(WIN32)
    target_link_libraries(quadwell_players PRIVATE ntdll)
endif()
