# Parsing Qt's headers takes longer than parsing a directory of ours, so the targets share four
# precompiled headers: with and without Widgets, for the product and for the unoptimized tests.
# -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON builds without them.

# Sets `out` to whether `target` links a library that matches `pattern`, directly or not.
function(quadwell_links_library out target pattern)
    set(${out} FALSE)
    get_target_property(libraries ${target} LINK_LIBRARIES)
    foreach(library IN LISTS libraries)
        if(library MATCHES "^${pattern}$")
            set(${out} TRUE)
        elseif(NOT ${out} AND library MATCHES "^quadwell_" AND TARGET ${library})
            quadwell_links_library(${out} ${library} ${pattern})
        endif()
    endforeach()
    return(PROPAGATE ${out})
endfunction()

# quadwell_add_precompiled_header(NAME OPTIMIZATION_LEVEL LIBRARIES HEADER...)
function(quadwell_add_precompiled_header name QUADWELL_OPTIMIZATION libraries)
    set(source ${PROJECT_BINARY_DIR}/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${source})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE ${libraries})
    list(TRANSFORM ARGN REPLACE ".+" "<\\0>" OUTPUT_VARIABLE headers)
    target_precompile_headers(${name} PRIVATE ${headers})
    # A timestamp would keep ccache from reusing the result.
    target_compile_options(${name} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

function(quadwell_reuse_precompiled_header target)
    quadwell_links_library(uses_qt ${target} "Qt6::.*")
    quadwell_links_library(uses_widgets ${target} "Qt6::Widgets")
    get_target_property(level ${target} QUADWELL_OPTIMIZATION)
    if(NOT uses_qt)
        return()
    endif()
    set(header_target pch_product)
    if(level STREQUAL 0)
        set(header_target pch_test)
    endif()
    if(uses_widgets)
        string(APPEND header_target _widgets)
    endif()
    target_precompile_headers(${target} REUSE_FROM ${header_target})
    # The header is valid only with the macros that its libraries define.
    get_target_property(libraries ${header_target} LINK_LIBRARIES)
    target_link_libraries(${target} PRIVATE ${libraries})
    # A target with options of its own parses the headers again.
    target_compile_options(${target} PRIVATE -Wno-error=invalid-pch)
    # Programs must be compiled like the libraries, not with -fPIE, to share a header with them.
    if(NOT WIN32)
        target_compile_options(${target} PRIVATE -fPIC)
    endif()
endfunction()

function(quadwell_reuse_precompiled_headers directory)
    get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        # Qt's resource initializers are quicker to compile than the header is to load.
        if(type MATCHES "^(EXECUTABLE|(STATIC|OBJECT)_LIBRARY)$"
           AND NOT target MATCHES "^pch_|_resources_[0-9]+$")
            quadwell_reuse_precompiled_header(${target})
        endif()
    endforeach()
    get_directory_property(children DIRECTORY ${directory} SUBDIRECTORIES)
    foreach(child IN LISTS children)
        quadwell_reuse_precompiled_headers(${child})
    endforeach()
endfunction()

set(core_headers
    algorithm array bit chrono expected functional map memory numeric optional ranges set span
    string variant vector
    QCoreApplication QDateTime QDebug QDir QJsonArray QJsonDocument QJsonObject QMetaEnum QObject
    QRegularExpression QSettings QThread QTimer QUrl QUuid QVariant)
set(widgets_headers ${core_headers}
    QAction QApplication QBoxLayout QDialog QKeyEvent QLabel QPainter QPushButton QStyleOption)
quadwell_add_precompiled_header(pch_product g Qt6::Core ${core_headers})
quadwell_add_precompiled_header(pch_product_widgets g Qt6::Widgets ${widgets_headers})
if(QUADWELL_TESTS)
    quadwell_add_precompiled_header(pch_test 0 Qt6::Test ${core_headers} QSignalSpy QTest)
    quadwell_add_precompiled_header(pch_test_widgets 0 "Qt6::Test;Qt6::Widgets"
                                    ${widgets_headers} QSignalSpy QTest)
endif()
quadwell_reuse_precompiled_headers(${PROJECT_SOURCE_DIR})
