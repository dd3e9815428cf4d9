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
find_package(PkgConfig REQUIRED)
foreach(library gmpxx re2 simdjson uchardet)
    pkg_check_modules(${library} REQUIRED IMPORTED_TARGET ${library})
    # RE2 asks for C++11 and for threads, which would not fit the precompiled headers.
    set_target_properties(PkgConfig::${library} PROPERTIES INTERFACE_COMPILE_OPTIONS "")
endforeach()

include(cmake/Layers.cmake)

mqdesk_precompile(core "${common_headers}" Qt6::Core)
mqdesk_product(mqdesk_headers_core)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(junit)
add_subdirectory(bench)
include(cmake/Packaging.cmake)

if(MQDESK_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench/reading)
endif()
