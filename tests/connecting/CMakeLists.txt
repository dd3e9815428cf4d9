mqdesk_test_program(connecting mqdesk_testsupport)
mqdesk_test_program(connections mqdesk_deskuser)

foreach(broker mqdesk openmq6 openmq5 openmq4)
    string(REPLACE openmq "" argument ${broker})
    string(REPLACE mqdesk ${ours} argument ${argument})
    mqdesk_stock_test(connecting-on-${broker} ${stock}/with-broker ${argument} --tls -- $<TARGET_FILE:tst_connecting>)
endforeach()

set(keychain ${CMAKE_CURRENT_SOURCE_DIR}/with-keychain)
mqdesk_stock_test(connections-on-mqdesk ${keychain} ${stock}/with-broker ${ours} --tls -- $<TARGET_FILE:tst_connections>)
mqdesk_stock_test(connections-on-openmq6 ${keychain} ${stock}/with-broker 6 --tls -- $<TARGET_FILE:tst_connections>)
