add_library(mqdesk_testsupport STATIC cuttingproxy.cpp testbroker.cpp)
target_link_libraries(mqdesk_testsupport PUBLIC mqdesk_server mqdesk_triage Qt6::Test)
