mqdesk_layer(content . PUBLIC mqdesk_message)
