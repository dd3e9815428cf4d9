# The programs only assemble the layers.
mqdesk_layer(appcommon common PUBLIC mqdesk_base)

add_executable(mqdesk-broker broker/main.cpp broker/usercommand.cpp)
mqdesk_product(mqdesk-broker)
target_link_libraries(mqdesk-broker PRIVATE mqdesk_appcommon mqdesk_server)
