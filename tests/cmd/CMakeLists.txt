mqdesk_test(cmd mqdesk_testsupport)
mqdesk_test_uses_cmd(cmd)

foreach(version 6 5 4)
    mqdesk_stock_test(imqcmd-compared-on-openmq${version}
        ${stock}/with-broker ${version} -- ${stock}/run CommandLine)
endforeach()

set(checks python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/cmd_checks.py)
mqdesk_stock_test(cmd-on-mqdesk ${stock}/with-broker ${ours} --tls -- ${checks})
mqdesk_stock_test(cmd-on-openmq6 ${stock}/with-broker 6 --tls -- ${checks})
