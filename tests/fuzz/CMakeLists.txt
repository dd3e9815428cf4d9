add_library(mqdesk_fuzztargets STATIC brokertargets.cpp contenttargets.cpp fieldtargets.cpp texttargets.cpp
    wiretargets.cpp)
target_link_libraries(mqdesk_fuzztargets PUBLIC PkgConfig::simdjson
    mqdesk_broker mqdesk_configuration mqdesk_log mqdesk_server mqdesk_serverlog)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(mqdesk-fuzz main.cpp)
    target_link_libraries(mqdesk-fuzz PRIVATE mqdesk_fuzztargets)
    target_link_options(mqdesk-fuzz PRIVATE -fsanitize=fuzzer)
endif()
# The fuzzer should not be steered by its harness.
target_compile_options(mqdesk_fuzztargets PRIVATE $<$<TARGET_EXISTS:mqdesk-fuzz>:-fno-sanitize=fuzzer-no-link>)

target_compile_definitions(mqdesk_fuzztargets PRIVATE MQDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

mqdesk_test(corpus mqdesk_fuzztargets)

# Building the programs must not need RapidCheck, and testing without it must not pass.
find_package(rapidcheck QUIET)
if(rapidcheck_FOUND)
    mqdesk_test(roundtrips mqdesk_content mqdesk_log mqdesk_wire PkgConfig::simdjson rapidcheck)
else()
    add_test(NAME roundtrips_need_rapidcheck COMMAND ${CMAKE_COMMAND} -E false)
endif()
