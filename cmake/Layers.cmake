# The flags that every target shares, and the function that declares a layer.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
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

# mqdesk_layer(NAME FOLDERS [MOC] [PUBLIC libraries] [PRIVATE libraries]): the static library mqdesk_NAME, made of
# all sources below the list FOLDERS. PUBLIC libraries appear in the layer's headers.
function(mqdesk_layer name folders)
    cmake_parse_arguments(LAYER "MOC" "" "PUBLIC;PRIVATE" ${ARGN})
    list(TRANSFORM folders APPEND "/*.cpp" OUTPUT_VARIABLE implementations)
    list(TRANSFORM folders APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${implementations} ${headers})
    add_library(mqdesk_${name} STATIC ${sources})
    set_target_properties(mqdesk_${name} PROPERTIES AUTOMOC ${LAYER_MOC})
    mqdesk_product(mqdesk_${name})
    target_link_libraries(mqdesk_${name} PUBLIC ${LAYER_PUBLIC} PRIVATE ${LAYER_PRIVATE})
endfunction()
