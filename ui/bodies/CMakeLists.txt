mqdesk_layer(bodies . MOC PUBLIC mqdesk_content Qt6::Widgets PRIVATE Qt6::Concurrent)
