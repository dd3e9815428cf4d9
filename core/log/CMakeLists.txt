mqdesk_layer(log . PUBLIC mqdesk_base PRIVATE mqdesk_content ZLIB::ZLIB)
