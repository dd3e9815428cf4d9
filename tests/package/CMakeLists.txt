if(NOT MQDESK_SANITIZERS)
    mqdesk_stock_test(package ${CMAKE_CURRENT_SOURCE_DIR}/check ${PROJECT_BINARY_DIR})
endif()
