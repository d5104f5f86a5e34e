# The programs' icon and version details, and all that is installed beside them.
enable_language(RC)
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/quadwell.ico)
file(STRINGS ${PROJECT_SOURCE_DIR}/LICENSE copyright REGEX "^Copyright")

function(quadwell_describe program description)
    configure_file(program.rc.in ${program}.rc @ONLY)
    add_library(${program}_details OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    set_target_properties(${program}_details PROPERTIES COMPILE_OPTIONS "")
    target_link_libraries(${program} PRIVATE ${program}_details)
endfunction()
quadwell_describe(quadwell Quadwell)
quadwell_describe(quadwell-cli "Quadwell's command line")

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME Quadwell.txt)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION manual)
if(NOT DEFINED ENV{QUADWELL_WINDOWS_SDK})
    return() # the rest is what packaging/windows/build has made or installed
endif()

set(sdk $ENV{QUADWELL_WINDOWS_SDK})
set(mingw $ENV{QUADWELL_MINGW})
set(bin ${CMAKE_INSTALL_BINDIR})
foreach(library Qt6Core Qt6Gui Qt6Network Qt6Widgets SDL2)
    install(FILES ${sdk}/bin/${library}.dll DESTINATION ${bin})
endforeach()
foreach(library libgcc_s_seh-1 libstdc++-6)
    install(FILES ${mingw}/x86_64-w64-mingw32/lib/${library}.dll DESTINATION ${bin})
endforeach()
install(FILES qt.conf DESTINATION ${bin})
install(FILES ${sdk}/plugins/platforms/qwindows.dll DESTINATION ${bin}/plugins/platforms)

# Qt's own buttons and menus, in those of our languages that it has.
file(GLOB catalogues RELATIVE ${PROJECT_SOURCE_DIR}/translations
    ${PROJECT_SOURCE_DIR}/translations/quadwell_*.ts)
list(TRANSFORM catalogues REPLACE "quadwell_(.*)\\.ts" "/usr/share/qt6/translations/qtbase_\\1.qm")
install(FILES ${catalogues} DESTINATION ${bin}/translations OPTIONAL)

configure_file(licences.txt.in README.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/README.txt DESTINATION licences)
install(FILES ${sdk}/licences/qt6-base.txt DESTINATION licences RENAME Qt.txt)
install(FILES ${sdk}/licences/libsdl2.txt DESTINATION licences RENAME SDL.txt)
install(FILES ${sdk}/licences/libsodium.txt DESTINATION licences)
install(FILES ${mingw}/share/licenses/gcc-libs/RUNTIME.LIBRARY.EXCEPTION DESTINATION licences
        RENAME GCC.txt)
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME MinGW-w64.txt)
foreach(licence Apache-2.0 GPL-3 LGPL-3)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()
