mqdesk_test(assumptions mqdesk_testsupport mqdesk_log SQLite::SQLite3)
mqdesk_test(sqlitestomp mqdesk_testsupport SQLite::SQLite3)
