if(UNIX)
    add_test(NAME packaging/install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh)
endif()
