quadwell_folder(quadwell_formats quadwell_model)
# From the programs' folder, in the build and once installed.
target_compile_definitions(quadwell_network PRIVATE
    QUADWELL_SOCKETS_MODULE="$<$<NOT:$<PLATFORM_ID:Windows>>:../lib/quadwell/>$<TARGET_FILE_NAME:quadwell_sockets>")
add_dependencies(quadwell_network quadwell_sockets)

# Linked statically, so that starting the game loads no further library.
find_path(SODIUM_INCLUDE_DIR sodium.h REQUIRED)
find_library(SODIUM_LIBRARY NAMES libsodium.a sodium REQUIRED)
target_include_directories(quadwell_network SYSTEM PRIVATE ${SODIUM_INCLUDE_DIR})
target_link_libraries(quadwell_network PRIVATE ${SODIUM_LIBRARY})
target_compile_definitions(quadwell_network PRIVATE SODIUM_STATIC)
