mqdesk_test(logs mqdesk_log ZLIB::ZLIB)
mqdesk_test_uses_cmd(logs)

mqdesk_test(logview mqdesk_deskuser)
foreach(version 4 5 6)
    mqdesk_stock_test(logs-of-openmq${version}
        ${stock}/with-broker ${version} -Dimq.destination.logDeadMsgs=true -- $<TARGET_FILE:tst_logview> countsWhatABrokerLogs)
endforeach()
mqdesk_stock_test(logs-of-openmq4-in-japan ${CMAKE_COMMAND} -E env TZ=Asia/Tokyo
    "_JAVA_OPTIONS=-Duser.language=ja -Duser.country=JP -Dfile.encoding=Shift_JIS" LOG_ENCODING=Shift_JIS
    ${stock}/with-broker 4 -Dimq.destination.logDeadMsgs=true -- $<TARGET_FILE:tst_logview> countsWhatABrokerLogs)

add_executable(bench_log EXCLUDE_FROM_ALL bench_log.cpp)
target_link_libraries(bench_log PRIVATE mqdesk_log)
