# Shared with bench/reading.
add_library(mqdesk_deadload STATIC deadload.cpp)
target_link_libraries(mqdesk_deadload PUBLIC mqdesk_testsupport)

mqdesk_test(reading mqdesk_deadload)
mqdesk_test(messagelist mqdesk_deadload mqdesk_deskuser)
mqdesk_stock_test(reading-on-openmq6 ${stock}/with-broker 6 -- $<TARGET_FILE:tst_reading>
    aRefreshFetchesOnlyWhatIsNew anIdleRefreshListsNothing aCancelledReadGoesOn aResendTakesFewRequests)
