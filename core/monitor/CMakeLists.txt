mqdesk_layer(monitor . PUBLIC mqdesk_triage)
