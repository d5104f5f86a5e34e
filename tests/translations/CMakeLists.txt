find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

quadwell_test(quadwell_text)
target_compile_definitions(test_translations PRIVATE
    QUADWELL_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
