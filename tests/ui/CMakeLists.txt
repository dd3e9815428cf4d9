mqdesk_test(window mqdesk_demo mqdesk_windowuser)
mqdesk_test(findings mqdesk_windowuser)
mqdesk_stock_test(findings-on-openmq6 ${stock}/with-broker 6 -- $<TARGET_FILE:tst_findings>
    showsThreeFaultsAndWhoIsAffected repairsAndReportsInTwelveActions saysThatACopyDiedAgain aFinishedRepairBecomesARule)
mqdesk_test(debugging mqdesk_demo mqdesk_windowuser)
mqdesk_test_uses_cmd(debugging)
mqdesk_stock_test(debugging-on-openmq6 ${stock}/with-broker 6 -- $<TARGET_FILE:tst_debugging>
    explainsTwelveMistakes watchesATopicWithoutCountingAsItsSubscriber commandsTheTestBroker)
mqdesk_test(models mqdesk_window)
mqdesk_test(bodies mqdesk_bodies)
mqdesk_test(messagelist mqdesk_windowuser)
mqdesk_test(monitorwindow mqdesk_demo mqdesk_windowuser Qt6::Charts Qt6::DBus)
mqdesk_test(text mqdesk_windowuser)
target_sources(tst_text PRIVATE markup.cpp)

mqdesk_test(samples mqdesk_windowuser mqdesk_wire)
# Qt restores a window only on a screen of about the width on which it was stored, which for the sample is the default one.
set_tests_properties(samples PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")

mqdesk_test(admin mqdesk_windowuser)
target_sources(tst_admin PRIVATE adminscene.cpp)

# The others need no broker, or the built-in one. The last ends the broker.
set(on_real_brokers
    pausesAndQuiescesTheBroker editsAndPausesAService warnsThatResumingResumesServices showsAndClosesAConnection
    purgesAndDestroysASubscription settlesTransactionsInDoubt editsManyDestinations marksADestinationOverItsLimit
    listsAndSetsAllProperties hiddenPagesAskNothing showsStaleFigures changesNothingWithoutTheRight
    noPageWritesIntoTheBrokersLog shutsTheBrokerDown)
foreach(version 6 5)
    mqdesk_stock_test(admin-on-openmq${version}
        ${stock}/with-broker ${version} -- $<TARGET_FILE:tst_admin> ${on_real_brokers})
endforeach()

mqdesk_test(properties mqdesk_windowuser)
target_sources(tst_properties PRIVATE adminscene.cpp)
mqdesk_stock_test(properties-on-openmq6 ${stock}/with-broker 6 -- $<TARGET_FILE:tst_properties>
    saysWhatAChangeDoesAndUndoesIt keepsMixedValuesThatWereNotEdited comparesAndCopiesAcrossBrokers
    makesAnAutoCreatedQueuePermanentOnceItIsEmpty)

mqdesk_test(configuration mqdesk_windowuser)
mqdesk_test_uses_cmd(configuration)
foreach(version 6 5)
    mqdesk_stock_test(configuration-on-openmq${version}
        ${stock}/with-broker ${version} -- $<TARGET_FILE:tst_configuration>
        travelsBothWays neverDestroysAndSaysWhatFailed warnsOfWhatALowerLimitDrops)
endforeach()

mqdesk_test(cluster mqdesk_windowuser)
target_sources(tst_cluster PRIVATE twomembers.cpp)
mqdesk_stock_test(lone-broker-on-openmq6 ${stock}/with-broker 6 -- $<TARGET_FILE:tst_cluster> aLoneBrokerSaysSo)

mqdesk_test_program(connections mqdesk_windowuser)
set(keychain ${PROJECT_SOURCE_DIR}/tests/support/with-keychain)
foreach(broker mqdesk openmq6)
    mqdesk_stock_test(connections-on-${broker} ${keychain} ${with_${broker}} --tls -- $<TARGET_FILE:tst_connections>)
endforeach()

mqdesk_test(logview mqdesk_windowuser)
foreach(version 4 5 6)
    mqdesk_stock_test(logs-of-openmq${version}
        ${stock}/with-broker ${version} -Dimq.destination.logDeadMsgs=true -- $<TARGET_FILE:tst_logview> countsWhatABrokerLogs)
endforeach()
mqdesk_stock_test(logs-of-openmq4-in-japan ${CMAKE_COMMAND} -E env TZ=Asia/Tokyo
    "_JAVA_OPTIONS=-Duser.language=ja -Duser.country=JP -Dfile.encoding=Shift_JIS" LOG_ENCODING=Shift_JIS
    ${stock}/with-broker 4 -Dimq.destination.logDeadMsgs=true -- $<TARGET_FILE:tst_logview> countsWhatABrokerLogs)

mqdesk_test(desktop mqdesk_windowuser)

mqdesk_test_program(walk mqdesk_appcommon mqdesk_windowuser)
target_sources(tst_walk PRIVATE inspection.cpp adminscene.cpp twomembers.cpp)
foreach(language en ja)
    foreach(theme light dark)
        add_test(NAME walk-${language}-${theme} COMMAND tst_walk)
        set_tests_properties(walk-${language}-${theme} PROPERTIES TIMEOUT 600
            ENVIRONMENT "${test_environment};WALK_LANGUAGE=${language};WALK_THEME=${theme}")
    endforeach()
endforeach()
