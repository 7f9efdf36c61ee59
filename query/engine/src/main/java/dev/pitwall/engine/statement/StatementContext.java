package dev.pitwall.engine.statement;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.engine.definition.Definitions;
import dev.pitwall.functions.Environment;
import dev.pitwall.kernel.Execution;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.planner.analyzer.Analyzer;
import dev.pitwall.planner.analyzer.query.Catalog;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.sql.tree.Statement;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import dev.pitwall.tables.transaction.Reading;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * All that one statement can reach: its session's definitions, one state of its database, and the means to run a query.
 * Nothing is opened until it is asked for, so a statement that names no stored object never touches the store.
 *
 * <p>A statement must analyze before it changes anything, since it may be started again when it meets a view.
 */
public interface StatementContext {
    /** The text of the whole request, which the statement's spans refer to. */
    String script();

    ParameterValues parameters();

    /** Whether the statement is only to be analyzed. It must then change nothing, and give no rows. */
    default boolean isDescribing() {
        return parameters().describing();
    }

    /** Whether to refuse all that Cloud Spanner would refuse. */
    boolean isStrict();

    Environment environment();

    /** The session's own objects, and beneath them the stored ones as {@link #reading} sees them. */
    Catalog catalog();

    /** The one analyzer of this statement, on {@link #catalog}. The parameters that it meets are those described. */
    Analyzer analyzer();

    /** Whether the statement is nested deeply, or has used a view or function, and so runs on a worker's stack. */
    boolean isDeep();

    Definitions definitions();

    void define(Definitions next);

    /** The state of the database that the statement sees. Empty if nothing has ever been stored. */
    Optional<Reading> reading();

    /**
     * Does the work of a statement that writes stored rows, all or nothing, in the session's transaction. If it has none,
     * the work gets one of its own, and is done again until that commits. The work is given a context that reads in the
     * transaction. Not for a statement that is only described.
     */
    <T> T write(BiFunction<StatementContext, ReadWriteTransaction, T> work);

    /** False if nothing has ever been stored. */
    boolean hasDatabase();

    /** Whether DML is to be partitioned. There is then no open transaction, so each {@link #write} commits alone. */
    boolean isPartitioned();

    /**
     * The session's database, for a change that is no part of a transaction. It fails within one. If there is no data
     * folder yet, it is made only once {@code edit} has proved valid for an empty database.
     */
    Database databaseToChange(UnaryOperator<Schema> edit);

    /**
     * Plans the statement, or finds a plan that was kept for it.
     *
     * @param planner analyzes and optimizes. What it gives must be immutable, and hold nothing of the request
     */
    <T> Planned<T> plan(Statement statement, Class<T> kind, BiFunction<Analyzer, Constants, T> planner);

    /** Plans in the session's execution mode, unless the query has a hint. */
    PhysicalPlan optimize(LogicalQuery query, Constants constants);

    default PhysicalPlan optimize(LogicalQuery query) {
        return optimize(query, Constants.early(environment()));
    }

    /** The execution reads in {@link #reading}, if that has been asked for. It ends with the request at the latest. */
    Execution start(PhysicalPlan plan, Environment environment, boolean profiled);

    /** Runs a query to its end, and counts its rows. One that is only described has none. */
    default long drain(LogicalQuery query, Consumer<Batch> sink) {
        return isDescribing() ? 0 : drain(optimize(query), environment(), sink);
    }

    default long drain(PhysicalPlan plan, Environment environment, Consumer<Batch> sink) {
        long count = 0;
        try (Execution execution = start(plan, environment, false)) {
            for (Batch batch = execution.next(); batch != null; batch = execution.next()) {
                sink.accept(batch);
                count += batch.rowCount();
            }
        }
        return count;
    }

    /** The request's account, which is given back when its result ends. */
    MemoryBudget memory();

    void warn(String message);
}
