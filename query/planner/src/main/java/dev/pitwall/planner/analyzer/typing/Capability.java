package dev.pitwall.planner.analyzer.typing;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.functions.Signature;

/** What not every type can do. */
public enum Capability {
    EQUALITY(Signature.Constraint.GROUPABLE, "compared"),
    GROUPING(Signature.Constraint.GROUPABLE, "grouped"),
    ORDERING(Signature.Constraint.ORDERABLE, "ordered");

    private final Signature.Constraint constraint;
    private final String participle;

    Capability(Signature.Constraint constraint, String participle) {
        this.constraint = constraint;
        this.participle = participle;
    }

    /** Fails unless the type can do this for {@code user}, such as "ORDER BY". */
    public void require(Type type, String user, Span span) {
        if (!constraint.admits(type)) {
            throw SqlException.invalid(user + " is not defined for " + type)
                    .at(span)
                    .because("Values of that type cannot be " + participle + ".");
        }
    }
}
