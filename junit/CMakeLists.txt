# The JUnit 5 extension. It is compiled for Java 8, and its users bring their own JUnit.
find_package(Java COMPONENTS Development QUIET)
if(Java_FOUND)
    include(UseJava)
    find_jar(JUNIT_API_JAR junit-jupiter-api)
    find_jar(API_GUARDIAN_JAR apiguardian-api)
endif()
if(NOT JUNIT_API_JAR OR NOT API_GUARDIAN_JAR)
    message(STATUS "The JUnit extension is not built: it needs a JDK and JUnit 5.")
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} src/org/mqdesk/junit/*.java)
# Debian's jars name others that need not be installed, which -path lets pass.
set(CMAKE_JAVA_COMPILE_FLAGS --release 8 -encoding UTF-8 -Xlint:all,-options,-path)
if(MQDESK_WERROR)
    list(APPEND CMAKE_JAVA_COMPILE_FLAGS -Werror)
endif()
add_jar(mqdesk-junit ${sources} INCLUDE_JARS ${JUNIT_API_JAR} ${API_GUARDIAN_JAR})
configure_file(pom.xml.in mqdesk-junit.pom @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mqdesk-junit.jar ${CMAKE_CURRENT_BINARY_DIR}/mqdesk-junit.pom
    DESTINATION share/java COMPONENT headless)
