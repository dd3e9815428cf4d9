if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    message(STATUS "The fault tests and the soak need Linux, and are left out.")
    return()
endif()

add_library(mqdesk_faulttools STATIC faultscene.cpp faultydisk.cpp faultyrelay.cpp stompclient.cpp)
target_link_libraries(mqdesk_faulttools PUBLIC mqdesk_deskuser PRIVATE SQLite::SQLite3)

mqdesk_test(faults mqdesk_faulttools)
add_test(NAME full-disk COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-small-disk $<TARGET_FILE:tst_faults> aFullDiskLosesNothing)
set_tests_properties(full-disk PROPERTIES
    TIMEOUT 600 SKIP_RETURN_CODE 77 ENVIRONMENT "${test_environment}")

mqdesk_test(text mqdesk_faulttools)
target_sources(tst_text PRIVATE markup.cpp)

mqdesk_test(soak mqdesk_faulttools)
target_sources(tst_soak PRIVATE soakclients.cpp)
