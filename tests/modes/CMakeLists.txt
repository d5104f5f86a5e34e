quadwell_test()
