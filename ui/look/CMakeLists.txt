set(QUADWELL_OPTIMIZATION 1)
quadwell_folder(quadwell_rules quadwell_io Qt6::Widgets)

file(GLOB themes CONFIGURE_DEPENDS ${resources}/themes/*.json)
qt_add_resources(quadwell_look look PREFIX / BASE ${resources} FILES
    ${themes} ${resources}/screens.qss ${resources}/icons/down.png ${resources}/icons/up.png
    ${resources}/icons/quadwell-32.png ${resources}/icons/quadwell-64.png
    ${resources}/icons/quadwell-128.png)
