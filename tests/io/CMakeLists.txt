quadwell_test(quadwell_io)
