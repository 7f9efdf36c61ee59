package dev.pitwall.engine.change;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Dml;

/** Under strict, refuses the DML that Cloud Spanner lacks. */
final class SpannerDml {
    private SpannerDml() {}

    static void check(Dml statement) {
        String lacked = switch (statement.action()) {
            case Dml.Merge _ -> "MERGE";
            case Dml.Update update when update.from() != null -> "UPDATE with FROM";
            case Dml.Insert insert when insert.columns().isEmpty() -> "INSERT without a list of columns";
            case Dml.Insert _, Dml.Update _, Dml.Delete _ -> null;
        };
        if (lacked != null) {
            throw lacking(lacked, statement.span());
        }
    }

    static SqlException lacking(String feature, Span span) {
        return SqlException.invalid(feature + " is not supported in strict mode")
                .at(span)
                .because("Cloud Spanner would refuse it.");
    }
}
