set(QUADWELL_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
    "Directory of cases from outside engines; the tests that need them skip without it")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
set(QUADWELL_OPTIMIZATION 0)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC takes every source in a unity file for a header that others might include.
    add_compile_options(-Wno-subobject-linkage)
endif()

# quadwell_test(LIBRARY... [EXCEPT file...])
# One program from this folder's sources, which holds its suites; see support/suite.h.
function(quadwell_test)
    cmake_parse_arguments(ARG "" "" "EXCEPT" ${ARGN})
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE / _ program test_${folder})
    quadwell_glob_sources(sources)
    list(REMOVE_ITEM sources ${ARG_EXCEPT})
    add_executable(${program} ${sources})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE quadwell_test_support ${ARG_UNPARSED_ARGUMENTS})
    foreach(source IN LISTS sources)
        if(source MATCHES "^(.*)_test\\.cpp$")
            add_test(NAME ${folder}/${CMAKE_MATCH_1} COMMAND ${program} ${CMAKE_MATCH_1})
            set_tests_properties(${folder}/${CMAKE_MATCH_1} PROPERTIES
                ENVIRONMENT "QT_QPA_PLATFORM=offscreen;SDL_AUDIODRIVER=dummy" TIMEOUT 600)
        endif()
    endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt screens/*/CMakeLists.txt)
if(WIN32)
    # These need /proc, X11 or the building machine's lupdate.
    list(FILTER folders EXCLUDE REGEX "/(bench|e2e|translations)/CMakeLists.txt$")
endif()
foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
