cmake_minimum_required(VERSION 3.22)
project(mqdesk VERSION 0.1.0 LANGUAGES CXX)

option(MQDESK_BUILD_TESTS "Build the tests" ON)
option(MQDESK_WERROR "Treat compiler warnings as errors" OFF)
set(MQDESK_SANITIZERS "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Concurrent Core DBus Network Svg Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
# Debian's uchardet comes without a CMake package.
find_path(UCHARDET_HEADERS uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
add_library(uchardet::libuchardet UNKNOWN IMPORTED)
set_target_properties(uchardet::libuchardet PROPERTIES
    IMPORTED_LOCATION ${UCHARDET_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${UCHARDET_HEADERS})

include(cmake/Layers.cmake)

mqdesk_precompile(core "${common_headers}" Qt6::Core)
mqdesk_product(mqdesk_headers_core)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(bench)
include(cmake/Packaging.cmake)

if(MQDESK_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench/reading)
endif()
