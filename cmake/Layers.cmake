# The flags that every target shares, and the function that declares a layer.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this setting, ccache passes over whatever uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

add_library(mqdesk_options INTERFACE)
target_compile_features(mqdesk_options INTERFACE cxx_std_20)
target_compile_definitions(mqdesk_options INTERFACE MQDESK_VERSION="${PROJECT_VERSION}" QT_NO_FOREACH)
target_include_directories(mqdesk_options INTERFACE ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR})
if(NOT MSVC)
    # Designated initializers leave fields at their defaults on purpose. GCC 12 reports std::variant and
    # std::optional as maybe uninitialized in correct code. Qt's macros omit variadic arguments, as C++20 allows.
    target_compile_options(mqdesk_options INTERFACE
        -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
        $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>
        $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-gnu-zero-variadic-macro-arguments>
        $<$<BOOL:${MQDESK_WERROR}>:-Werror>)
endif()
if(MQDESK_SANITIZERS)
    target_compile_options(mqdesk_options INTERFACE
        -fsanitize=${MQDESK_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(mqdesk_options INTERFACE -fsanitize=${MQDESK_SANITIZERS})
endif()

# Marks a target as shipped code, where a bare string literal is text that missed tr().
function(mqdesk_product target)
    target_link_libraries(${target} PUBLIC mqdesk_options)
    target_compile_definitions(${target} PRIVATE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
endfunction()

set(common_headers <algorithm> <chrono> <deque> <functional> <map> <memory> <optional> <set> <variant> <vector>
    <QCoreApplication> <QDateTime> <QFile> <QHash> <QJsonObject> <QLocale> <QMap> <QPointer> <QRegularExpression> <QSet>
    <QSettings> <QThread> <QTimer>)

# Precompiles headers once, for all targets of this folder and below that call mqdesk_use_precompiled.
function(mqdesk_precompile name headers)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(mqdesk_headers_${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    target_link_libraries(mqdesk_headers_${name} PRIVATE mqdesk_options ${ARGN})
    target_precompile_headers(mqdesk_headers_${name} PRIVATE ${headers})
    set(precompiled mqdesk_headers_${name} PARENT_SCOPE)
endfunction()

function(mqdesk_use_precompiled target)
    target_precompile_headers(${target} REUSE_FROM ${precompiled})
endfunction()

# mqdesk_layer(NAME FOLDER [MOC] [PUBLIC libraries] [PRIVATE libraries]): the static library mqdesk_NAME, made of
# all sources below FOLDER but a main.cpp. PUBLIC libraries appear in the layer's headers.
function(mqdesk_layer name folder)
    cmake_parse_arguments(LAYER "MOC" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(mqdesk_${name} STATIC ${sources})
    set_target_properties(mqdesk_${name} PROPERTIES AUTOMOC ${LAYER_MOC})
    mqdesk_product(mqdesk_${name})
    mqdesk_use_precompiled(mqdesk_${name})
    target_link_libraries(mqdesk_${name} PUBLIC ${LAYER_PUBLIC} PRIVATE ${LAYER_PRIVATE})
endfunction()
