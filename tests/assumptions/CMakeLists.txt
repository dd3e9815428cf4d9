mqdesk_test(assumptions mqdesk_testsupport SQLite::SQLite3)
