quadwell_test(quadwell_model)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(test_model PRIVATE LINKER:--wrap=clock_gettime) # see suspend_test.cpp
endif()
