mqdesk_test(content mqdesk_content)
mqdesk_test(export mqdesk_content)
mqdesk_test(bodies mqdesk_bodies)
