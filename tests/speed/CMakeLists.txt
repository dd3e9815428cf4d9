mqdesk_test(speed mqdesk_server mqdesk_store mqdesk_wire Qt6::Network)
target_include_directories(tst_speed PRIVATE ../core)
