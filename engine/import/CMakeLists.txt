set(QUADWELL_OPTIMIZATION 1)
quadwell_folder(quadwell_formats)

# A game reproduces only if every operation rounds as it did where it was played.
target_compile_options(quadwell_import PRIVATE -ffp-contract=off)
