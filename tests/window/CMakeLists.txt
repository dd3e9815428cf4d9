add_library(mqdesk_deskuser STATIC deskuser.cpp)
target_link_libraries(mqdesk_deskuser PUBLIC mqdesk_desk mqdesk_testsupport)

mqdesk_test(window mqdesk_demo mqdesk_deskuser)
mqdesk_test(models mqdesk_ui)
