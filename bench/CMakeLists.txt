# Built only when scripts/bench asks.
add_executable(bench_broker EXCLUDE_FROM_ALL broker/main.cpp broker/growth.cpp broker/relay.cpp)
target_link_libraries(bench_broker PRIVATE mqdesk_store mqdesk_wire Qt6::Network)
add_executable(bench_log EXCLUDE_FROM_ALL bench_log.cpp)
target_link_libraries(bench_log PRIVATE mqdesk_log)
