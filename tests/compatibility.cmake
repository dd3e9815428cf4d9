# Tests beside a real Open MQ or with its Java client. Those labelled "java8" need JAVA8_HOME for the 5.1 broker.

set(stock ${PROJECT_SOURCE_DIR}/tests/stock)
set(ours $<TARGET_FILE:mqdesk-broker>)
set(small_transactions -Dimq.transaction.producer.maxNumMsgs=5 -Dimq.transaction.consumer.maxNumMsgs=5)

function(mqdesk_stock_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 900 ENVIRONMENT "MQDESK_CMD=$<TARGET_FILE:mqdesk-cmd>;QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
    if(name MATCHES "openmq5")
        set_tests_properties(${name} PROPERTIES LABELS java8)
    endif()
endfunction()

foreach(client 6 5 4)
    mqdesk_stock_test(client${client}-on-mqdesk ${stock}/with-client ${client} ${stock}/with-broker ${ours} -- ${stock}/run)
endforeach()
mqdesk_stock_test(own-behaviour ${stock}/with-broker ${ours} -- ${stock}/run OwnBehaviour)
mqdesk_stock_test(stomp ${stock}/with-broker ${ours} --stomp -- ${stock}/stomp)
mqdesk_stock_test(crash ${stock}/crash ${ours})
mqdesk_stock_test(differential-openmq6 ${stock}/differential ${ours} 6)

foreach(broker mqdesk openmq6 openmq5)
    string(REPLACE openmq "" argument ${broker})
    if(broker STREQUAL mqdesk)
        set(argument ${ours})
    else()
        set(beside ${stock}/with-broker ${argument} --)
        mqdesk_stock_test(control-on-${broker} ${beside} ${stock}/run)
        mqdesk_stock_test(jobs-on-${broker} ${beside} $<TARGET_FILE:tst_jobs>)
        mqdesk_stock_test(window-on-${broker} ${beside} $<TARGET_FILE:tst_window> triagesThreeHundredInFifteenActions)
    endif()
    mqdesk_stock_test(resending-on-${broker} ${stock}/with-broker ${argument} -- ${stock}/run Resending)
    mqdesk_stock_test(resending-by-fives-on-${broker}
        ${stock}/with-broker ${argument} ${small_transactions} -- ${stock}/run Resending)
endforeach()
