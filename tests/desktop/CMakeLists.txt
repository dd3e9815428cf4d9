mqdesk_test(desktop mqdesk_deskuser)

mqdesk_test_program(walk mqdesk_appcommon mqdesk_deskuser)
target_sources(tst_walk PRIVATE inspection.cpp ../admin/adminscene.cpp)
foreach(language en ja)
    add_test(NAME walk-${language} COMMAND tst_walk)
    set_tests_properties(walk-${language} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/screen.json;LC_ALL=C.UTF-8;WALK_LANGUAGE=${language}")
endforeach()
