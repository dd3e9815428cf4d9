mqdesk_test(limits mqdesk_broker mqdesk_client mqdesk_content mqdesk_log ZLIB::ZLIB)
target_compile_definitions(tst_limits PRIVATE MQDESK_SANITIZERS="${MQDESK_SANITIZERS}")
