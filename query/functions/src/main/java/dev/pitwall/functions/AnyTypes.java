package dev.pitwall.functions;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Lets each argument of an {@code Object...} parameter have a type of its own, which {@link CallContext} tells. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface AnyTypes {
    /** If given, the arguments come in pairs, and this is the name of the STRING that starts each. */
    String key() default "";

    /** Whether there may be none. */
    boolean optional() default false;
}
