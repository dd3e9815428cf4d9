mqdesk_test(window mqdesk_demo mqdesk_desk mqdesk_testsupport)
target_sources(tst_window PRIVATE deskuser.cpp)
mqdesk_test(models mqdesk_ui)
