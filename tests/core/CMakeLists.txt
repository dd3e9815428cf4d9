# A folder for each layer of core/.
mqdesk_test(assumptions mqdesk_testsupport mqdesk_log PkgConfig::simdjson SQLite::SQLite3)
mqdesk_test(source mqdesk_source)
mqdesk_test(message mqdesk_message)
mqdesk_test(propertydoc mqdesk_schema)
mqdesk_test(content mqdesk_content)
mqdesk_test(export mqdesk_content PkgConfig::simdjson)
mqdesk_test(fields mqdesk_serverlog ZLIB::ZLIB)
mqdesk_test(formats mqdesk_wire mqdesk_log)
mqdesk_test(logs mqdesk_log ZLIB::ZLIB)
mqdesk_test_uses_cmd(logs)

mqdesk_test(simulation mqdesk_broker)
mqdesk_test(broker mqdesk_broker)
mqdesk_test(sqlite mqdesk_store mqdesk_triage SQLite::SQLite3)
mqdesk_test(store mqdesk_store)
mqdesk_test(server mqdesk_server mqdesk_wire mqdesk_log Qt6::Network)
mqdesk_test(speed mqdesk_server mqdesk_store mqdesk_wire Qt6::Network)
mqdesk_test(stomp mqdesk_testsupport)

mqdesk_test_program(connecting mqdesk_testsupport)
foreach(broker mqdesk openmq6 openmq5 openmq4)
    mqdesk_stock_test(connecting-on-${broker} ${with_${broker}} --tls -- $<TARGET_FILE:tst_connecting>)
endforeach()

mqdesk_test(reading mqdesk_testsupport)
mqdesk_stock_test(reading-on-openmq6 ${stock}/with-broker 6 -- $<TARGET_FILE:tst_reading>
    aRefreshFetchesOnlyWhatIsNew anIdleRefreshListsNothing aCancelledReadGoesOn aResendTakesFewRequests)

mqdesk_test(triage mqdesk_triage)
mqdesk_test(jobs mqdesk_testsupport)
mqdesk_test_uses_cmd(jobs)

mqdesk_test(rules mqdesk_testsupport)
mqdesk_test_uses_cmd(rules)
mqdesk_stock_test(rules-on-openmq6 ${stock}/with-broker 6 -- $<TARGET_FILE:tst_rules>
    backsOffAndGivesUp stopsWhenItsCopiesKeepDying overridesNoHold waitsByTheBrokersClock twoRunnersDoubleNothing)

mqdesk_test(monitor mqdesk_testsupport)
mqdesk_test_uses_cmd(monitor)
set(on_real_brokers readsOnlyWhatIsNew checksForNagios watchesAsJsonLines exposesWhatPromtoolAccepts appliesItsOwnAdvice
    seesAPause seesAnIdleSubscription namesTheRuleThatDeniesAccess)
mqdesk_stock_test(monitor-on-openmq5 ${with_openmq5} -- $<TARGET_FILE:tst_monitor> ${on_real_brokers})
mqdesk_stock_test(monitor-on-openmq6 ${with_openmq6} --jaas -- $<TARGET_FILE:tst_monitor> ${on_real_brokers}
    triesAWrongPasswordOnce outlastsAnOutageOfTheUserDirectory)
