quadwell_folder(quadwell_bot Threads::Threads)
