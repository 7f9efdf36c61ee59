package dev.pitwall.cli.run;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;

/**
 * A statement and its place in its script.
 *
 * @param linesBefore how many whole lines of the script come before it
 * @param columnsBefore how many characters of its first line do
 */
public record ScriptStatement(String sql, int linesBefore, int columnsBefore) {
    /** The same failure, with its line and column counted from the start of the script. */
    SqlException locate(SqlException failure) {
        Span span = failure.span().orElse(null);
        if (span == null) {
            return failure;
        }
        String lead = "\n".repeat(linesBefore) + " ".repeat(columnsBefore);
        SqlException located = new SqlException(failure.code(), String.valueOf(failure.getMessage()), failure)
                .at(new Span(lead.length() + span.start(), lead.length() + span.end()))
                .in(lead + sql)
                .hint(failure.hint());
        return failure.reason().map(located::because).orElse(located);
    }
}
