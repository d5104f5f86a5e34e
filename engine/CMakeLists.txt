# A folder uses only those before it. These have no Qt:
block()
    set(QUADWELL_OPTIMIZATION 3)
    foreach(folder rules modes movegen bot solver coach)
        add_subdirectory(${folder})
    endforeach()
endblock()

set(CMAKE_AUTOMOC ON)
foreach(folder io formats import storage model players sockets network training session)
    add_subdirectory(${folder})
endforeach()
