if(WIN32)
    add_subdirectory(windows)
    return()
endif()

set(QUADWELL_MAINTAINER "Quadwell developers <quadwell@example.invalid>" CACHE STRING
    "The contact named in packages")
set(release_date 2026-12-25)
set(app_id org.quadwell.Quadwell)
set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/quadwell)

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${docs} RENAME copyright)
# libsodium is linked statically, so its notice comes along.
install(FILES /usr/share/doc/libsodium-dev/copyright DESTINATION ${docs} RENAME copyright-libsodium
        OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${docs})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${docs}/manual)

# Fills in SOURCE.in and installs it compressed, as Debian asks for manuals and changelogs.
function(quadwell_install_gzipped source destination)
    configure_file(${source}.in ${source} @ONLY)
    set(filled ${CMAKE_CURRENT_BINARY_DIR}/${source})
    execute_process(COMMAND gzip -9n INPUT_FILE ${filled} OUTPUT_FILE ${filled}.gz
                    COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${filled}.gz DESTINATION ${destination})
endfunction()

if(UNIX AND NOT APPLE)
    configure_file(${app_id}.metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${app_id}.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ${app_id}.desktop DESTINATION ${data}/applications)
    install(FILES ${app_id}.mime.xml DESTINATION ${data}/mime/packages RENAME ${app_id}.xml)

    set(icon ${PROJECT_SOURCE_DIR}/resources/icons/quadwell)
    install(FILES ${icon}.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
    foreach(size 16 32 48 64 128 256)
        install(FILES ${icon}-${size}.png DESTINATION ${data}/icons/hicolor/${size}x${size}/apps
                RENAME ${app_id}.png)
    endforeach()

    quadwell_install_gzipped(man/quadwell.6 ${CMAKE_INSTALL_MANDIR}/man6)
    quadwell_install_gzipped(man/quadwell-cli.6 ${CMAKE_INSTALL_MANDIR}/man6)
    quadwell_install_gzipped(changelog ${docs})
    set(CPACK_GENERATOR DEB TGZ)
endif()

set(CPACK_PACKAGE_NAME quadwell)
set(CPACK_PACKAGE_CONTACT ${QUADWELL_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "falling-block puzzle game")
set(CPACK_PACKAGE_DESCRIPTION
"Quadwell has modern and classic rules, modes from Marathon to Sprint and
Dig, matches against the computer or a friend, replays, practice, a local
leaderboard, rebindable keys and gamepads, and sixteen languages.

The quadwell-cli program plays, checks and lists games without a display.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_IGNORE_FILES /\\.git /build/)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The games section demands /usr/games, which is not on every PATH that scripts run with.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so shlibdeps cannot see them: SDL, Qt's own buttons in each language,
# Wayland, and fonts for Chinese, Japanese and Korean, and for Arabic and Vietnamese.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libsdl2-2.0-0 (>= 2.0.16), qt6-translations-l10n, qt6-qpa-plugins, qt6-wayland, \
fonts-wqy-microhei | fonts-noto-cjk, fonts-dejavu-core | fonts-noto-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-noto-core)
include(CPack)
