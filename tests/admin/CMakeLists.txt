mqdesk_test(admin mqdesk_deskuser)
target_sources(tst_admin PRIVATE adminscene.cpp)

# The others need no broker, or the built-in one. The last ends the broker.
set(on_real_brokers
    pausesAndQuiescesTheBroker editsAndPausesAService warnsThatResumingResumesServices showsAndClosesAConnection
    purgesAndDestroysASubscription settlesTransactionsInDoubt editsManyDestinations marksADestinationOverItsLimit
    listsAndSetsAllProperties hiddenPagesAskNothing showsStaleFigures changesNothingWithoutTheRight shutsTheBrokerDown)
foreach(version 6 5)
    mqdesk_stock_test(admin-on-openmq${version}
        ${stock}/with-broker ${version} -- $<TARGET_FILE:tst_admin> ${on_real_brokers})
endforeach()
