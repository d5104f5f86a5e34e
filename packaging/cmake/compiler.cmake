# The compiler's version, and the options that every target is compiled and linked with.

# GCC 15 is the newest that is available as a cross compiler for Windows and ARM64.
if(CMAKE_CROSSCOMPILING)
    set(minimum_version_GNU 15)
else()
    set(minimum_version_GNU 16)
endif()
set(minimum_version_Clang 22)
if(NOT CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL
   "${minimum_version_${CMAKE_CXX_COMPILER_ID}}" OR NOT CMAKE_CXX_COMPILER_ID MATCHES "^(GNU|Clang)$")
    message(FATAL_ERROR "Quadwell needs GCC ${minimum_version_GNU} or Clang ${minimum_version_Clang}, "
        "but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. "
        "Set CXX to a newer compiler, and configure again with --fresh.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_UNITY_BUILD_RELOCATABLE ON) # so that ccache serves a clone in another directory

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache needs both settings to cache a precompiled header and the files that use it.
    string(REPLACE GNU gcc compiler_type ${CMAKE_CXX_COMPILER_ID})
    string(TOLOWER ${compiler_type} compiler_type)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_COMPILERTYPE=${compiler_type}
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)

# The optimizer takes most of the build time, so each target names the -O level of its release:
#   3  the rules, the searches and the synthesizer, which also get -Og in a debug build
#   1  code that loops over pixels, samples or stored games
#   g  the default, for code that spends its time in Qt
#   0  tests
define_property(TARGET PROPERTY QUADWELL_OPTIMIZATION INITIALIZE_FROM_VARIABLE QUADWELL_OPTIMIZATION)
set(QUADWELL_OPTIMIZATION g)
set(level $<TARGET_PROPERTY:QUADWELL_OPTIMIZATION>)
add_compile_options($<$<OR:$<CONFIG:Release>,$<STREQUAL:${level},0>>:-O${level}>
                    $<$<AND:$<CONFIG:Debug>,$<STREQUAL:${level},3>>:-Og>)

if(MINGW)
    # GCC spills AVX registers as if the stack were aligned for them, which on Windows it is not.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
    add_link_options(LINKER:--stack,0x800000) # the default size on Linux
endif()

if(QUADWELL_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
elseif(LINUX)
    # The compiler's libstdc++ is newer than that of most systems, so each binary contains the
    # parts that it uses. They stay private: Qt must keep using the system's copy.
    add_link_options(-static-libstdc++ LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endif()
