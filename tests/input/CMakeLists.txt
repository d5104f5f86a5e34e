quadwell_test(quadwell_test_app)
if(WIN32)
    # Real key messages, which go to whichever window is in front.
    set_tests_properties(input/keyboard_windows PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=windows;WINEQT_QPA_PLATFORM=windows" RUN_SERIAL ON)
endif()
