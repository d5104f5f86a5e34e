# Compiles the catalogues into quadwell_text. `cmake --build --preset release --target
# update_catalogues` brings them up to date with the code.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/quadwell_*.ts)
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
qt_add_resources(quadwell_text catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_catalogues})

# lupdate reads only code, so the lessons' texts are written out as code for it.
set(data_strings ${PROJECT_BINARY_DIR}/data_strings.cpp)
set(calls "")
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lessons})
foreach(lesson IN LISTS lessons)
    file(READ ${lesson} json)
    foreach(field title text)
        string(JSON text GET "${json}" ${field})
        string(REPLACE "\"" "\\\"" text "${text}")
        string(APPEND calls "QT_TRANSLATE_NOOP(\"Lesson\", \"${text}\");\n")
    endforeach()
    string(JSON last LENGTH "${json}" positions)
    foreach(index RANGE ${last})
        string(JSON text ERROR_VARIABLE absent GET "${json}" positions ${index} text)
        if(NOT absent)
            string(REPLACE "\"" "\\\"" text "${text}")
            string(APPEND calls "QT_TRANSLATE_NOOP(\"Lesson\", \"${text}\");\n")
        endif()
    endforeach()
endforeach()
file(GLOB openers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/openers/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${openers})
foreach(opener IN LISTS openers)
    file(READ ${opener} json)
    string(JSON name GET "${json}" name)
    string(JSON text GET "${json}" text)
    string(APPEND calls "QT_TRANSLATE_NOOP(\"Opener\", \"${name}\");\n"
                        "QT_TRANSLATE_NOOP(\"Opener\", \"${text}\");\n")
endforeach()
file(WRITE ${data_strings} "${calls}")

# qt_add_translations would scan one target only and miss the static libraries.
set(scan Qt6::lupdate -silent -no-obsolete -locations none -I . engine ui ${data_strings})
set(english ${CMAKE_CURRENT_LIST_DIR}/quadwell_en.ts)
list(REMOVE_ITEM catalogues ${english})
add_custom_target(update_catalogues
    COMMAND ${scan} -ts ${catalogues}
    COMMAND ${scan} -pluralonly -ts ${english}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
