set(QUADWELL_OPTIMIZATION hot)
set(CMAKE_AUTOMOC OFF)
quadwell_folder()
