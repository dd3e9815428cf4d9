mqdesk_layer(log . PUBLIC mqdesk_base)
