package org.mqdesk.junit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.ResourceLock;

/**
 * Gives a test class the JVM's {@link TestBroker}, cleared before each test. Its methods and its constructor can take
 * the broker as a parameter. When a test fails, the broker's trace is printed.
 */
@Target({ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@ExtendWith(MqdeskExtension.class)
@ResourceLock("mqdesk")
public @interface MqdeskTest {}
