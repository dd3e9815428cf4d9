mqdesk_test_program(connecting mqdesk_testsupport)
mqdesk_test_program(connections mqdesk_deskuser)

foreach(broker mqdesk openmq6 openmq5 openmq4)
    mqdesk_stock_test(connecting-on-${broker} ${with_${broker}} --tls -- $<TARGET_FILE:tst_connecting>)
endforeach()

set(keychain ${CMAKE_CURRENT_SOURCE_DIR}/with-keychain)
foreach(broker mqdesk openmq6)
    mqdesk_stock_test(connections-on-${broker} ${keychain} ${with_${broker}} --tls -- $<TARGET_FILE:tst_connections>)
endforeach()
