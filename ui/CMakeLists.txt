add_subdirectory(bodies)

# Never the broker, its store or its server: the window reaches a broker through the wire protocol alone.
mqdesk_layer(ui "admin;cluster;common;configuration;connections;logs;messages;monitor;properties;tree;window" MOC
    PUBLIC mqdesk_cluster mqdesk_configuration mqdesk_log mqdesk_monitor mqdesk_triage Qt6::Widgets
    PRIVATE mqdesk_bodies Qt6::Charts Qt6::Concurrent Qt6::DBus Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(mqdesk_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
