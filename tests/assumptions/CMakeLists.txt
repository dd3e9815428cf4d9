mqdesk_test(assumptions mqdesk_testsupport mqdesk_log SQLite::SQLite3)
