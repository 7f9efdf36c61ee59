package dev.pitwall.engine.change;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.sql.tree.Statement;

/** Runs ASSERT. */
public final class Assertions {
    private Assertions() {}

    public static Output run(Statement.Assert statement, StatementContext context) {
        context.drain(context.analyzer().analyze(statement), batch -> {
            Object holds = batch.column(0).get(0);
            if (!Boolean.TRUE.equals(holds)) {
                throw SqlException.outOfRange("Assertion failed: " + statement.description())
                        .at(statement.condition().span())
                        .because("The condition is " + (holds == null ? "NULL." : "FALSE."));
            }
        });
        return Output.NOTHING;
    }
}
