quadwell_test(quadwell_widgets quadwell_storage)
if(WIN32)
    # Only the real platform plugin answers WM_GETOBJECT.
    set_tests_properties(widgets/screen_reader_windows PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=windows;WINEQT_QPA_PLATFORM=windows" RUN_SERIAL ON)
endif()
