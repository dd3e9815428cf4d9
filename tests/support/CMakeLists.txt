add_library(mqdesk_testsupport STATIC brokerprocess.cpp cuttingproxy.cpp ledger.cpp testbroker.cpp)
target_link_libraries(mqdesk_testsupport PUBLIC mqdesk_server mqdesk_triage Qt6::Test)
target_compile_definitions(mqdesk_testsupport PRIVATE
    MQDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MQDESK_BROKER="$<TARGET_FILE:mqdesk-broker>")
