find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Without the file, the offscreen platform has a screen that is smaller than the window.
set(test_environment "QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/support/screen.json;LC_ALL=C.UTF-8;QTEST_DISABLE_STACK_DUMP=1")

# Tests spend their time in the layers, and compile twice as fast without optimisation.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
mqdesk_precompile(tests "${common_headers};<QJsonDocument>;<QProcess>;<QTemporaryDir>" Qt6::Core)

set(test_seconds 600)
if(MQDESK_SANITIZERS)
    set(test_seconds 1800)
    add_compile_definitions(MQDESK_SANITIZED)
endif()

# mqdesk_test_program(NAME libraries…): the QtTest program [LAYER/]tst_NAME.cpp, linked to just the layers that it covers.
function(mqdesk_test_program name)
    file(GLOB_RECURSE source tst_${name}.cpp)
    add_executable(tst_${name} ${source})
    set_target_properties(tst_${name} PROPERTIES
        AUTOMOC ON UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(tst_${name} PRIVATE mqdesk_options Qt6::Test ${ARGN})
    if(MQDESK_SANITIZERS STREQUAL thread)
        target_sources(tst_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/threadsync.cpp)
    endif()
    mqdesk_use_precompiled(tst_${name})
    target_compile_definitions(tst_${name} PRIVATE MQDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endfunction()

# Lets the test program tst_NAME start mqdesk-cmd by the macro MQDESK_CMD.
function(mqdesk_test_uses_cmd name)
    target_compile_definitions(tst_${name} PRIVATE MQDESK_CMD="$<TARGET_FILE:mqdesk-cmd>")
    add_dependencies(tst_${name} mqdesk-cmd)
endfunction()

# The same, for one that needs nothing beside it.
function(mqdesk_test name)
    mqdesk_test_program(${name} ${ARGN})
    add_test(NAME ${name} COMMAND tst_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT ${test_seconds} ENVIRONMENT "${test_environment}")
endfunction()

set(stock ${PROJECT_SOURCE_DIR}/tests/stock)
set(ours $<TARGET_FILE:mqdesk-broker>)

# ${with_NAME} starts the broker that test names call NAME. Its options, `--` and a command follow.
set(with_mqdesk ${stock}/with-broker ${ours})
foreach(version 4 5 6)
    set(with_openmq${version} ${stock}/with-broker ${version})
endforeach()

# A test beside a real Open MQ or with its Java client. Those with openmq5 or openmq4 in their name need JAVA8_HOME.
function(mqdesk_stock_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 900 ENVIRONMENT "MQDESK_CMD=$<TARGET_FILE:mqdesk-cmd>;${test_environment}")
    if(name MATCHES "openmq[45]")
        set_tests_properties(${name} PROPERTIES LABELS java8)
    endif()
endfunction()

foreach(folder support core ui cmd system fuzz docs)
    add_subdirectory(${folder})
endforeach()
