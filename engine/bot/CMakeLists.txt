quadwell_folder(quadwell_modes quadwell_movegen Threads::Threads)

# Wide vectors are only passed to functions that are always inlined, so their ABI is of no concern.
target_compile_options(quadwell_bot PRIVATE -Wno-psabi)
