mqdesk_test(samples mqdesk_deskuser mqdesk_wire)
# Qt restores a window only on a screen of about the width on which it was stored, which for the sample is the default one.
set_tests_properties(samples PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
