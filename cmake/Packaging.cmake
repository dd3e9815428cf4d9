# What `cmake --install` and CPack deliver. The component `headless` needs no GUI library.
include(GNUInstallDirs)
set(resources ${PROJECT_SOURCE_DIR}/resources)
set(completions ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

install(TARGETS mqdesk COMPONENT window)
install(FILES ${resources}/desktop/mqdesk.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT window)
install(FILES ${resources}/desktop/org.mqdesk.mqdesk.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT window)
install(FILES ${resources}/icons/mqdesk.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT window)
install(FILES ${resources}/completion/mqdesk.bash DESTINATION ${completions} RENAME mqdesk COMPONENT window)

install(TARGETS mqdesk-broker mqdesk-cmd COMPONENT headless)
install(FILES ${resources}/completion/mqdesk.bash DESTINATION ${completions} RENAME mqdesk-broker COMPONENT headless)
install(FILES ${resources}/completion/mqdesk-cmd.bash DESTINATION ${completions} RENAME mqdesk-cmd COMPONENT headless)
install(FILES README.md README.ja.md LICENSE TYPE DOC COMPONENT headless)
install(DIRECTORY docs TYPE DOC COMPONENT headless)

# Off the PATH, so that they hide a real Open MQ's programs only from those who want that.
if(UNIX)
    set(links ${CMAKE_INSTALL_LIBEXECDIR}/mqdesk)
    file(RELATIVE_PATH to_programs /${links} /${CMAKE_INSTALL_BINDIR})
    file(CREATE_LINK ${to_programs}/mqdesk-cmd ${PROJECT_BINARY_DIR}/imqcmd SYMBOLIC)
    file(CREATE_LINK ${to_programs}/mqdesk-broker ${PROJECT_BINARY_DIR}/imqbrokerd SYMBOLIC)
    install(FILES ${PROJECT_BINARY_DIR}/imqcmd ${PROJECT_BINARY_DIR}/imqbrokerd DESTINATION ${links} COMPONENT headless)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Only at this point is the prefix known: the package has another than `cmake --install`.
    install(CODE "set(PROGRAMS \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}\")
        configure_file(${resources}/systemd/mqdesk-rules@.service.in ${PROJECT_BINARY_DIR}/mqdesk-rules@.service @ONLY)"
        COMPONENT headless)
    install(FILES ${PROJECT_BINARY_DIR}/mqdesk-rules@.service DESTINATION lib/systemd/system COMPONENT headless)
endif()

# Made from the program's own help, so that it cannot fall behind.
find_program(HELP2MAN_PROGRAM help2man)
function(mqdesk_man_page program component help_flag summary)
    add_custom_command(OUTPUT ${program}.1 DEPENDS ${program} VERBATIM
        COMMAND ${CMAKE_COMMAND} -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY --unset=QT_QPA_PLATFORM
            --modify PATH=path_list_prepend:$<TARGET_FILE_DIR:${program}> -- ${HELP2MAN_PROGRAM} --no-info --name ${summary}
            --include ${resources}/desktop/see-also.h2m --help-option "${help_flag} --lang en" --output ${program}.1 ${program})
    add_custom_target(${program}-man ALL DEPENDS ${program}.1)
    install(FILES ${PROJECT_BINARY_DIR}/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
endfunction()
if(HELP2MAN_PROGRAM AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.25)
    mqdesk_man_page(mqdesk window --help "see why messages of Open MQ died, and send them again")
    mqdesk_man_page(mqdesk-broker headless --help "a test broker that speaks the protocol of Open MQ")
    mqdesk_man_page(mqdesk-cmd headless -H "administer Open MQ brokers and their messages")
else()
    message(STATUS "No man pages are made: they need help2man and CMake 3.25.")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The mqdesk contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "administration of Open MQ brokers and their dead messages")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_HEADLESS_PACKAGE_NAME mqdesk-headless)
set(CPACK_DEBIAN_HEADLESS_DESCRIPTION "mqdesk-cmd, in place of imqcmd, and the test broker mqdesk-broker.")
set(CPACK_DEBIAN_WINDOW_PACKAGE_NAME mqdesk)
set(CPACK_DEBIAN_WINDOW_DESCRIPTION "The window: see why messages died, fix the cause and send them again.")
set(CPACK_DEBIAN_WINDOW_PACKAGE_DEPENDS "mqdesk-headless (= ${PROJECT_VERSION}), libqt6svg6, qt6-qpa-plugins")
set(CPACK_DEBIAN_WINDOW_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-ipaexfont-gothic | fonts-noto-cjk | fonts-japanese-gothic")
include(CPack)
