quadwell_folder(quadwell_modes Qt6::Core)
