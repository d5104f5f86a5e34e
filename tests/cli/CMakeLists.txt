quadwell_test(quadwell_fixtures)
add_dependencies(test_cli quadwell-cli)
