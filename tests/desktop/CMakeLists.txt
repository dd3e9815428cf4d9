mqdesk_test(desktop mqdesk_deskuser)

mqdesk_test_program(walk mqdesk_appcommon mqdesk_deskuser)
target_sources(tst_walk PRIVATE inspection.cpp ../admin/adminscene.cpp ../configuration/twomembers.cpp)
foreach(language en ja)
    add_test(NAME walk-${language} COMMAND tst_walk)
    set_tests_properties(walk-${language} PROPERTIES TIMEOUT 600 ENVIRONMENT "${test_environment};WALK_LANGUAGE=${language}")
endforeach()
