quadwell_folder()
