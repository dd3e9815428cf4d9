add_library(mqdesk_limitcases STATIC cases.cpp)
target_compile_options(mqdesk_limitcases PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_compile_definitions(mqdesk_limitcases PRIVATE MQDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(mqdesk_limitcases PUBLIC mqdesk_broker mqdesk_client mqdesk_content mqdesk_log Qt6::Test ZLIB::ZLIB)

mqdesk_test(limits mqdesk_limitcases)
target_compile_definitions(tst_limits PRIVATE MQDESK_SANITIZERS="${MQDESK_SANITIZERS}")

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(bench_growth bench_growth.cpp)
    target_link_libraries(bench_growth PRIVATE mqdesk_limitcases)
endif()
