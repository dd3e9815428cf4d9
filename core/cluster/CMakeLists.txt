mqdesk_layer(cluster . PUBLIC mqdesk_triage)
