quadwell_folder(quadwell_rules)

# Wide vectors are only passed to functions that are always inlined, so their ABI is of no concern.
# Hoisting the loads that the branches of forEachColumn() share would spill the vector registers.
target_compile_options(quadwell_movegen PRIVATE -Wno-psabi $<$<CXX_COMPILER_ID:GNU>:-fno-code-hoisting>)
