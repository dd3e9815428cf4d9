find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# mqdesk_test(NAME libraries…): the QtTest program tst_NAME.cpp, linked to just the layers that it covers.
function(mqdesk_test name)
    add_executable(tst_${name} tst_${name}.cpp)
    set_target_properties(tst_${name} PROPERTIES
        AUTOMOC ON UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(tst_${name} PRIVATE mqdesk_options Qt6::Test ${ARGN})
    # Tests spend their time in the layers, and compile twice as fast without optimisation.
    target_compile_options(tst_${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    target_compile_definitions(tst_${name} PRIVATE MQDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    add_test(NAME ${name} COMMAND tst_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
endfunction()

add_subdirectory(core)
add_subdirectory(content)
add_subdirectory(support)
add_subdirectory(triage)
add_subdirectory(window)
include(compatibility.cmake)
