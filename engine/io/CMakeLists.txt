set(QUADWELL_OPTIMIZATION 1)
quadwell_folder(Qt6::Core)
