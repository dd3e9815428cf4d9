# The programs only assemble the layers.
mqdesk_layer(appcommon common PUBLIC mqdesk_base)
find_program(LRELEASE_PROGRAM lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
set(catalogue ${PROJECT_SOURCE_DIR}/translations/mqdesk_ja.ts)
add_custom_command(OUTPUT mqdesk_ja.qm COMMAND ${LRELEASE_PROGRAM} -silent ${catalogue} -qm mqdesk_ja.qm DEPENDS ${catalogue})
qt_add_resources(mqdesk_appcommon translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${CMAKE_CURRENT_BINARY_DIR}/mqdesk_ja.qm)

mqdesk_layer(demo demo MOC PUBLIC mqdesk_openmq PRIVATE mqdesk_fields)

# Apart from its main, so that the window's tests can use it.
add_library(mqdesk_desk STATIC desk/threadedbroker.cpp)
mqdesk_product(mqdesk_desk)
target_link_libraries(mqdesk_desk PUBLIC mqdesk_server mqdesk_window)

add_executable(mqdesk desk/main.cpp)
mqdesk_product(mqdesk)
target_link_libraries(mqdesk PRIVATE mqdesk_appcommon mqdesk_demo mqdesk_desk)

add_executable(mqdesk-broker broker/main.cpp broker/instancecommands.cpp broker/usercommand.cpp)
mqdesk_product(mqdesk-broker)
target_link_libraries(mqdesk-broker PRIVATE mqdesk_appcommon mqdesk_server)

mqdesk_layer(cmd cmd PUBLIC mqdesk_appcommon mqdesk_configuration mqdesk_log mqdesk_monitor)
add_executable(mqdesk-cmd cmd/main.cpp)
mqdesk_product(mqdesk-cmd)
target_link_libraries(mqdesk-cmd PRIVATE mqdesk_cmd)
