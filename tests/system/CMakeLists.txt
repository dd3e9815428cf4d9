# Whole programs: beside real brokers and the stock client, under faults, and at their limits.
include(stock.cmake)

mqdesk_test(brokerprogram mqdesk_wire Qt6::Network)
add_dependencies(tst_brokerprogram mqdesk-broker)
target_compile_definitions(tst_brokerprogram PRIVATE MQDESK_BROKER="$<TARGET_FILE:mqdesk-broker>")

foreach(name safety changingworld)
    mqdesk_test(${name} mqdesk_testsupport)
    mqdesk_test_uses_cmd(${name})
    add_dependencies(tst_${name} mqdesk-broker)
    mqdesk_stock_test(${name}-on-openmq6 ${CMAKE_COMMAND} -E env TEST_BROKER=6 $<TARGET_FILE:tst_${name}>)
endforeach()
mqdesk_stock_test(safety-on-openmq5 ${CMAKE_COMMAND} -E env TEST_BROKER=5 $<TARGET_FILE:tst_safety>
    warnsOfACopyThatARestartRevivesAndKnowsIt rescuesAnOverflowingQueue holdsBackWhatNoSelectorTakes)
mqdesk_stock_test(safety-on-openmq4 ${CMAKE_COMMAND} -E env TEST_BROKER=4 $<TARGET_FILE:tst_safety>
    warnsOfACopyThatARestartRevivesAndKnowsIt keepsADeliveryDelay)
mqdesk_stock_test(safety-without-log-on-openmq6
    ${CMAKE_COMMAND} -E env "TEST_BROKER=6 -Dimq.persist.file.newTxnLog.enabled=false" $<TARGET_FILE:tst_safety>
    warnsOfACopyThatARestartRevivesAndKnowsIt)

add_library(mqdesk_limitcases STATIC cases.cpp)
target_compile_definitions(mqdesk_limitcases PRIVATE MQDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(mqdesk_limitcases PUBLIC mqdesk_broker mqdesk_openmq mqdesk_content mqdesk_log Qt6::Test ZLIB::ZLIB)

mqdesk_test(limits mqdesk_limitcases)
target_compile_definitions(tst_limits PRIVATE MQDESK_SANITIZERS="${MQDESK_SANITIZERS}")

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(bench_growth bench_growth.cpp)
    target_link_libraries(bench_growth PRIVATE mqdesk_limitcases)
endif()

if(NOT MQDESK_SANITIZERS)
    mqdesk_stock_test(package ${CMAKE_CURRENT_SOURCE_DIR}/check-package ${PROJECT_BINARY_DIR})
    mqdesk_stock_test(junit ${PROJECT_SOURCE_DIR}/tests/junit/check ${PROJECT_BINARY_DIR})
    # Both install from the build, which writes into it.
    set_tests_properties(package junit PROPERTIES RESOURCE_LOCK installation)
endif()

if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    message(STATUS "The fault tests and the soak need Linux, and are left out.")
    return()
endif()

mqdesk_test(faults mqdesk_windowuser)
add_test(NAME full-disk COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-small-disk $<TARGET_FILE:tst_faults> aFullDiskLosesNothing)
set_tests_properties(full-disk PROPERTIES
    TIMEOUT 600 SKIP_RETURN_CODE 77 ENVIRONMENT "${test_environment}")

mqdesk_test(unattended mqdesk_testsupport)
mqdesk_test_uses_cmd(unattended)
add_dependencies(tst_unattended mqdesk-broker)
mqdesk_stock_test(unattended-on-openmq6 ${CMAKE_COMMAND} -E env TEST_BROKER=6 $<TARGET_FILE:tst_unattended>)

mqdesk_test(soak mqdesk_windowuser)
target_sources(tst_soak PRIVATE soakclients.cpp)

add_test(NAME layers COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/layers_checks.py)
