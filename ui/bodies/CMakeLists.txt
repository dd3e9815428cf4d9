find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent)
mqdesk_layer(bodies . MOC PUBLIC mqdesk_content Qt6::Widgets PRIVATE Qt6::Concurrent)
