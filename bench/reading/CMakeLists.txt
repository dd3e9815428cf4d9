# Built only when `run` asks. The scene is set by the tests' helpers.
add_executable(bench_reading EXCLUDE_FROM_ALL figures.cpp triagerows.cpp)
target_link_libraries(bench_reading PRIVATE mqdesk_testsupport)
add_executable(bench_window EXCLUDE_FROM_ALL figures.cpp windowrows.cpp)
target_link_libraries(bench_window PRIVATE mqdesk_testsupport mqdesk_desk)
