mqdesk_test(triage mqdesk_triage)
mqdesk_test(jobs mqdesk_testsupport)
mqdesk_test_uses_cmd(jobs)
mqdesk_test(cmd mqdesk_testsupport)
mqdesk_test_uses_cmd(cmd)

foreach(name safety changingworld)
    mqdesk_test(${name} mqdesk_monitor mqdesk_testsupport)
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
