mqdesk_layer(configuration . PUBLIC mqdesk_triage)
