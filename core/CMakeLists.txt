# The link lines are the architecture: scripts/check-layers.py refuses an include that they do not allow. 
# Nothing here uses Qt Widgets.
mqdesk_layer(base          base          PUBLIC Qt6::Core PRIVATE uchardet::libuchardet)
mqdesk_layer(javaobject    javaobject    PUBLIC mqdesk_base)
mqdesk_layer(message       message       PUBLIC mqdesk_javaobject PRIVATE ZLIB::ZLIB)
mqdesk_layer(schema        schema        PUBLIC mqdesk_message)
mqdesk_layer(content       content       PUBLIC mqdesk_message)
mqdesk_layer(log           log           PUBLIC mqdesk_base PRIVATE ZLIB::ZLIB)
mqdesk_layer(wire          wire          PUBLIC mqdesk_message mqdesk_schema)
mqdesk_layer(broker        broker        PUBLIC mqdesk_message mqdesk_schema) # no sockets, threads, SQL or wall clock
mqdesk_layer(sql           sql           PUBLIC mqdesk_base PRIVATE SQLite::SQLite3)
mqdesk_layer(store         store         PUBLIC mqdesk_broker mqdesk_sql)
mqdesk_layer(server        server MOC    PUBLIC mqdesk_schema PRIVATE mqdesk_broker mqdesk_log mqdesk_store mqdesk_wire Qt6::Network)
mqdesk_layer(openmq        openmq        PUBLIC mqdesk_wire Qt6::Network PRIVATE qt6keychain)
mqdesk_layer(triage        triage        PUBLIC mqdesk_openmq mqdesk_content mqdesk_sql PRIVATE ZLIB::ZLIB)
mqdesk_layer(cluster       cluster       PUBLIC mqdesk_triage)
mqdesk_layer(configuration configuration PUBLIC mqdesk_triage)
mqdesk_layer(monitor       monitor       PUBLIC mqdesk_triage)
