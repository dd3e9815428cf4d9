mqdesk_test(monitor mqdesk_monitor mqdesk_testsupport)
target_sources(tst_monitor PRIVATE monitorrig.h)
mqdesk_test_uses_cmd(monitor)
mqdesk_test(monitorwindow mqdesk_demo mqdesk_deskuser Qt6::Charts Qt6::DBus)

foreach(version 6 5)
    mqdesk_stock_test(monitor-on-openmq${version} ${stock}/with-broker ${version} -- $<TARGET_FILE:tst_monitor>
        readsOnlyWhatIsNew checksForNagios watchesAsJsonLines exposesWhatPromtoolAccepts appliesItsOwnAdvice)
endforeach()
