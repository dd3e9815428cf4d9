# Tests with the stock Java client, on our broker and on real ones.

set(small_transactions -Dimq.transaction.producer.maxNumMsgs=5 -Dimq.transaction.consumer.maxNumMsgs=5)

foreach(client 6 5 4)
    mqdesk_stock_test(client${client}-on-mqdesk ${stock}/with-client ${client} ${stock}/with-broker ${ours} -- ${stock}/run)
endforeach()
mqdesk_stock_test(own-behaviour ${stock}/with-broker ${ours} -- ${stock}/run OwnBehaviour)
mqdesk_stock_test(testing ${stock}/with-broker ${ours} -Dmqdesk.trace.size=1m -- ${stock}/run Testing)
foreach(client 6 5 4)
    mqdesk_stock_test(jndi-client${client} ${stock}/with-client ${client} ${stock}/with-broker ${ours} -- ${stock}/run Jndi)
endforeach()
mqdesk_stock_test(jndi-on-openmq6 ${stock}/with-broker 6 -- ${stock}/run Jndi)
mqdesk_stock_test(stomp ${stock}/with-broker ${ours} --stomp -- ${stock}/stomp)
mqdesk_stock_test(stock-tls ${stock}/tls ${ours})
mqdesk_stock_test(crash ${stock}/crash ${ours})
mqdesk_stock_test(differential-openmq6 ${stock}/differential ${ours} 6)
mqdesk_stock_test(bare-ids-on-openmq6
    ${stock}/with-broker 6 -Dimq.fix.JMSMessageID=false -- $<TARGET_FILE:tst_jobs> leavesOtherMessagesInOrder)

foreach(broker mqdesk openmq6 openmq5)
    if(NOT broker STREQUAL mqdesk)
        set(beside ${with_${broker}} --)
        mqdesk_stock_test(control-on-${broker} ${beside} ${stock}/run)
        mqdesk_stock_test(jobs-on-${broker} ${beside} $<TARGET_FILE:tst_jobs>)
        mqdesk_stock_test(window-on-${broker} ${beside} $<TARGET_FILE:tst_window> triagesThreeHundredInFifteenActions)
        mqdesk_stock_test(one-admin-connection-on-${broker} ${beside} $<TARGET_FILE:tst_window> takesOneAdminConnection)
    endif()
    mqdesk_stock_test(window-by-tls-on-${broker}
        ${with_${broker}} --tls -- $<TARGET_FILE:tst_window> triagesThreeHundredInFifteenActions)
    mqdesk_stock_test(resending-on-${broker} ${with_${broker}} -- ${stock}/run Resending)
    mqdesk_stock_test(resending-by-fives-on-${broker}
        ${with_${broker}} ${small_transactions} -- ${stock}/run Resending)
endforeach()
