set(QUADWELL_OPTIMIZATION 1)
quadwell_folder(quadwell_shell)
