mqdesk_test(simulation mqdesk_broker)
mqdesk_test(broker mqdesk_broker)
