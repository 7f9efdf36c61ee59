package dev.pitwall.functions;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a parameter optional, and gives the value that it has when it is left out. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Default {
    /** For an INT64. */
    long value() default 0;

    /** For a STRING. */
    String text() default "";

    /** For a BOOL. */
    boolean flag() default false;

    /** Whether it can be given only as {@code name => value}. */
    boolean byName() default false;
}
