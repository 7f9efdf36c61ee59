package dev.pitwall.functions;

import dev.pitwall.core.type.ScalarType;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The type of a parameter or result whose Java type leaves it open. On an array, it is that of the elements. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.METHOD})
public @interface SqlType {
    ScalarType value();
}
