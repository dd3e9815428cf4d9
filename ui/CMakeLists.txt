# Never the broker, its store or its server: the window reaches a broker through the wire protocol alone.
# Its time goes into Qt and into core/, so further optimisation would only make the build slower.
add_compile_options($<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Og>)
mqdesk_precompile(ui "${common_headers};<QAction>;<QApplication>;<QBoxLayout>;<QDialog>;<QFormLayout>;<QLabel>;<QLineEdit>;<QMenu>;<QPushButton>;<QTableView>" Qt6::Widgets)
mqdesk_product(mqdesk_headers_ui)

mqdesk_layer(widgets widgets MOC PUBLIC mqdesk_content Qt6::Widgets PRIVATE Qt6::Svg)
mqdesk_layer(bodies  bodies  MOC PUBLIC mqdesk_fields mqdesk_widgets PRIVATE Qt6::Concurrent)
mqdesk_layer(shell   shell   MOC PUBLIC mqdesk_monitor mqdesk_widgets PRIVATE mqdesk_bodies)

mqdesk_layer(page_properties    pages/properties    MOC PUBLIC mqdesk_shell)
mqdesk_layer(page_admin         pages/admin         MOC PUBLIC mqdesk_shell PRIVATE mqdesk_page_properties)
mqdesk_layer(page_messages      pages/messages      MOC PUBLIC mqdesk_shell PRIVATE mqdesk_bodies)
mqdesk_layer(page_cluster       pages/cluster       MOC PUBLIC mqdesk_page_messages)
mqdesk_layer(page_rules         pages/rules         MOC PUBLIC mqdesk_page_messages)
mqdesk_layer(page_configuration pages/configuration MOC PUBLIC mqdesk_configuration mqdesk_shell)
mqdesk_layer(page_connections   pages/connections   MOC PUBLIC mqdesk_shell)
mqdesk_layer(page_logs          pages/logs          MOC PUBLIC mqdesk_log mqdesk_shell PRIVATE Qt6::Concurrent)
mqdesk_layer(page_monitor       pages/monitor       MOC PUBLIC mqdesk_shell PRIVATE Qt6::Charts Qt6::DBus)

mqdesk_layer(window window MOC PUBLIC mqdesk_page_admin mqdesk_page_cluster mqdesk_page_configuration
    mqdesk_page_connections mqdesk_page_logs mqdesk_page_messages mqdesk_page_monitor mqdesk_page_properties mqdesk_page_rules)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(mqdesk_widgets icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(mqdesk_window manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
