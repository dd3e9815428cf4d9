add_library(mqdesk_testsupport STATIC brokerprocess.cpp cuttingproxy.cpp deadload.cpp faultscene.cpp faultydisk.cpp
    ledger.cpp stompclient.cpp testbroker.cpp)
target_link_libraries(mqdesk_testsupport PUBLIC mqdesk_monitor mqdesk_server Qt6::Test PRIVATE SQLite::SQLite3)
target_compile_definitions(mqdesk_testsupport PRIVATE
    MQDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MQDESK_BROKER="$<TARGET_FILE:mqdesk-broker>")

add_library(mqdesk_windowuser STATIC windowuser.cpp)
target_link_libraries(mqdesk_windowuser PUBLIC mqdesk_desk mqdesk_testsupport)
