quadwell_test(quadwell_bot_games)
set_tests_properties(bot/daily_year bot/handicap bot/league_bot bot/rivals PROPERTIES
                     LABELS simulation)
