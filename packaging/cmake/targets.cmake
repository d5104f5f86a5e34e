# Functions that turn a source directory into a target.

# Sets `out` to this directory's sources. NAME_unix.cpp, NAME_windows.cpp and their tests are for
# that system alone, and are compiled separately because of the macros in system headers.
function(quadwell_glob_sources out)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    set(windows_pattern "_windows(_test)?\\.cpp$")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_unix(_test)?\\.cpp$")
        set(windows_sources ${sources})
        list(FILTER windows_sources INCLUDE REGEX ${windows_pattern})
        set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    else()
        list(FILTER sources EXCLUDE REGEX ${windows_pattern})
    endif()
    set(${out} ${sources})
    return(PROPAGATE ${out})
endfunction()

# quadwell_folder(LIBRARY...): this directory's sources, as the target quadwell_DIRECTORY.
function(quadwell_folder)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
    if(CMAKE_CURRENT_SOURCE_DIR MATCHES "/ui/screens/[^/]+$")
        set(name ${name}_screens)
    endif()
    quadwell_glob_sources(sources)
    add_library(quadwell_${name} STATIC ${sources})
    target_link_libraries(quadwell_${name} PUBLIC ${ARGN})
endfunction()
