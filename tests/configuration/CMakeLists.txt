mqdesk_test(configuration mqdesk_deskuser)
mqdesk_test_uses_cmd(configuration)
foreach(version 6 5)
    mqdesk_stock_test(configuration-on-openmq${version}
        ${stock}/with-broker ${version} -- $<TARGET_FILE:tst_configuration>
        travelsBothWays neverDestroysAndSaysWhatFailed warnsOfWhatALowerLimitDrops)
endforeach()

mqdesk_test(cluster mqdesk_deskuser)
target_sources(tst_cluster PRIVATE twomembers.cpp)
mqdesk_stock_test(lone-broker-on-openmq6 ${stock}/with-broker 6 -- $<TARGET_FILE:tst_cluster> aLoneBrokerSaysSo)
