cmake_minimum_required(VERSION 4.4)
project(Quadwell VERSION 1.0.0 DESCRIPTION "Falling-block puzzle game" LANGUAGES CXX)

option(QUADWELL_TESTS "Build the tests and benchmarks" ON)
option(QUADWELL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CMAKE_UNITY_BUILD "Compile the sources of each directory as one translation unit" ON)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(GNUInstallDirs)
include(packaging/cmake/compiler.cmake)
include(packaging/cmake/targets.cmake)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets)
if(NOT WIN32)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_KEYWORDS QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)

add_subdirectory(engine)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(QUADWELL_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    # Without QFINDTESTDATA's paths, which differ by directory and would invalidate a shared header.
    set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
    enable_testing()
    add_subdirectory(tests)
endif()
include(packaging/cmake/precompiled_headers.cmake)
