# The programs only assemble the layers.
mqdesk_layer(appcommon common PUBLIC mqdesk_base)

add_executable(mqdesk-broker broker/main.cpp broker/usercommand.cpp)
mqdesk_product(mqdesk-broker)
target_link_libraries(mqdesk-broker PRIVATE mqdesk_appcommon mqdesk_server)

add_executable(mqdesk-cmd cmd/main.cpp cmd/changecommands.cpp cmd/invocation.cpp cmd/lookcommands.cpp cmd/output.cpp)
mqdesk_product(mqdesk-cmd)
target_link_libraries(mqdesk-cmd PRIVATE mqdesk_appcommon mqdesk_triage)
