package dev.pitwall.engine.change;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.statement.Planned;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.store.Retention;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.read.StoredTable;
import dev.pitwall.tables.transaction.ReadOnlyTransaction;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import dev.pitwall.tables.write.RowWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Partitioned DML. A snapshot, which takes no locks, gives the keys of the rows that match. They are changed a few hundred
 * to a transaction, which reads and tests each row again. So no row is changed twice, whatever is retried.
 */
final class PartitionedChange {
    private static final int ROWS_PER_TRANSACTION = 512;

    private final Dml statement;
    private final StatementContext context;
    private final Prepared first;
    private long count;

    /** @param keys a query of the key of each row that matches */
    private record Prepared(TableLayout table, PhysicalPlan keys, KeyLookup lookup) {}

    private PartitionedChange(Dml statement, StatementContext context, Prepared first) {
        this.statement = statement;
        this.context = context;
        this.first = first;
    }

    static Output run(Dml statement, StatementContext context) {
        refuseClauses(statement);
        Planned<Prepared> planned = prepare(statement, context);
        PartitionedChange change = new PartitionedChange(statement, context, planned.plan());
        try (Retention.Pin _ = ((ReadOnlyTransaction) context.reading().orElseThrow()).pin()) {
            context.drain(planned.plan().keys(), planned.environment(), keys -> {
                for (int start = 0; start < keys.rowCount(); start += ROWS_PER_TRANSACTION) {
                    change.commit(keys.slice(start, Math.min(keys.rowCount(), start + ROWS_PER_TRANSACTION)));
                }
            });
        }
        return Output.changed(change.count, List.of(), () -> null);
    }

    private static Planned<Prepared> prepare(Dml statement, StatementContext context) {
        return context.plan(statement, Prepared.class, (analyzer, constants) -> {
            AnalyzedChange change = analyzer.analyze(statement);
            if (!change.query().tablesOfSubqueries().isEmpty()) {
                throw notPartitionable("a subquery that reads a table", statement);
            }
            if (change.hints().exclusive()) {
                throw notPartitionable("the hint LOCK_SCANNED_RANGES", statement);
            }
            return new Prepared(
                    ((StoredTable) change.table()).layout(),
                    context.optimize(keysOf(change), constants),
                    KeyLookup.of(change, query -> context.optimize(query, constants)));
        });
    }

    /** A test such as {@code RAND() < 0.1} is left to the transaction, so that it is made once. */
    private static LogicalQuery keysOf(AnalyzedChange change) {
        List<Plan> chain = RowQueries.chain(change.query().root());
        Plan.Scan locking = (Plan.Scan) chain.getFirst();
        List<Expression> tests = Lists.filter(
                Expressions.conjuncts(((Plan.Filter) chain.get(1)).condition()), test -> !Expressions.isVolatile(test));
        Plan rows = Plans.filtered(new Plan.Scan(change.table(), locking.outputs(), locking.ordinals()), tests);
        return change.query()
                .withRoot(Plan.Project.keeping(rows, Lists.map(change.table().key(), locking.outputs()::get)));
    }

    /** A transaction that is too large is tried again in halves. */
    private void commit(Batch keys) {
        try {
            count += context.write((within, transaction) -> change(keys, within, transaction));
        } catch (SqlException failure) {
            boolean mayBeTooLarge =
                    failure.code() == ErrorCode.INVALID_ARGUMENT || failure.code() == ErrorCode.RESOURCE_EXHAUSTED;
            if (!mayBeTooLarge || keys.rowCount() == 1) {
                throw failure;
            }
            commit(keys.slice(0, keys.rowCount() / 2));
            commit(keys.slice(keys.rowCount() / 2, keys.rowCount()));
        }
    }

    /** Each transaction plans for its own schema, which may change while the statement runs. */
    private long change(Batch keys, StatementContext within, ReadWriteTransaction transaction) {
        Checkpoint.check();
        Planned<Prepared> planned = prepare(statement, within);
        TableLayout table = planned.plan().table();
        if (table.primary().id() != first.table().primary().id()) {
            throw new SqlException(
                    ErrorCode.FAILED_PRECONDITION,
                    "The table " + table.definition().name() + " was replaced while the statement ran");
        }
        KeyLookup lookup = planned.plan().lookup();
        try (Run run = new Run(within, planned.environment(), false)) {
            List<@Nullable Object[]> rows = new ArrayList<>();
            for (int row = 0; row < keys.rowCount(); row++) {
                rows.add(lookup.key().row(keys, row));
            }
            RowWriter writer = run.writerOf(table, transaction);
            List<RowSource.Found> found = lookup.find(rows, writer, run);
            StoredChange.write(found, writer, new Outcome(OptionalLong.empty(), null, run), run);
            writer.finish();
            return found.size();
        }
    }

    private static void refuseClauses(Dml statement) {
        String refused = switch (statement.action()) {
            case Dml.Insert _ -> "INSERT";
            case Dml.Merge _ -> "MERGE";
            case Dml.Update update when update.from() != null -> "UPDATE with FROM";
            case Dml.Action _ when statement.returning() != null -> "THEN RETURN";
            case Dml.Action _ -> statement.assertedRows() == null ? null : "ASSERT_ROWS_MODIFIED";
        };
        if (refused != null) {
            throw notPartitionable(refused, statement);
        }
    }

    private static SqlException notPartitionable(String what, Dml statement) {
        return SqlException.invalid("Partitioned DML does not allow " + what)
                .at(statement.span())
                .because(
                        "It takes an UPDATE or DELETE that changes each row by that row alone, and gives only a count.")
                .hint("SET autocommit_dml_mode = 'TRANSACTIONAL' runs it in one transaction.");
    }
}
