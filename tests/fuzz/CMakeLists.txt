set(checks checks.cpp ini_checks.cpp network_check.cpp text_checks.cpp)
add_library(quadwell_fuzz_checks STATIC ${checks})
target_link_libraries(quadwell_fuzz_checks PUBLIC quadwell_fake_network quadwell_fixtures
                                                  quadwell_look quadwell_training)

quadwell_test(quadwell_fuzz_checks EXCEPT ${checks} fuzzer.cpp)

# docs/contributing.md says how to run these. Other builds only compile the entry point, once.
set(readers Replay)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    list(APPEND readers Game Fumen Import Opener Pattern Theme BotMessage Settings Scores Puzzles
                        Network)
endif()
foreach(reader IN LISTS readers)
    string(TOLOWER fuzz_${reader} target)
    if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
        add_executable(${target} fuzzer.cpp)
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${target} OBJECT fuzzer.cpp)
    endif()
    target_compile_definitions(${target} PRIVATE QUADWELL_CHECK=check${reader})
    target_link_libraries(${target} PRIVATE quadwell_fuzz_checks)
endforeach()
