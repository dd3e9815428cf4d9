# Built only when scripts/bench asks.
add_executable(bench_broker EXCLUDE_FROM_ALL broker/main.cpp broker/growth.cpp broker/relay.cpp)
target_include_directories(bench_broker PRIVATE ${PROJECT_SOURCE_DIR}/tests/core)
target_link_libraries(bench_broker PRIVATE mqdesk_store mqdesk_wire Qt6::Network)
