mqdesk_stock_test(docs python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/docs_checks.py $<TARGET_FILE_DIR:mqdesk-cmd>)
