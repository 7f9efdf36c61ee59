package dev.pitwall.engine;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.engine.cache.StatementCache;
import dev.pitwall.engine.definition.Definitions;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.statement.Planned;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.engine.strict.SpannerTypes;
import dev.pitwall.engine.transaction.Transactions;
import dev.pitwall.functions.Environment;
import dev.pitwall.functions.Sequences;
import dev.pitwall.kernel.Execution;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.planner.analyzer.Analyzer;
import dev.pitwall.planner.analyzer.query.Catalog;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import dev.pitwall.planner.optimizer.Optimizer;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.source.ReadScope;
import dev.pitwall.sql.tree.Statement;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.catalog.DatabaseName;
import dev.pitwall.tables.transaction.ReadOnlyTransaction;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import dev.pitwall.tables.transaction.Reading;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The context of a statement that runs in this process. What it defines is lost unless it succeeds. */
final class LocalContext implements StatementCache.Host {
    private final Request request;
    private final Transactions transactions;
    private final ParameterValues parameters;
    private final Supplier<Optional<Reading>> source;
    private boolean hasWritten;
    private Definitions definitions;
    private @Nullable Environment environment;
    private @Nullable Analyzer analyzer;
    private @Nullable Reading reading;
    private StatementCache.@Nullable Draft draft;

    /** @param source is asked for the state of the database when that is first needed */
    LocalContext(
            Request request,
            Transactions transactions,
            Definitions definitions,
            ParameterValues parameters,
            Supplier<Optional<Reading>> source) {
        this.request = request;
        this.transactions = transactions;
        this.definitions = definitions;
        this.parameters = parameters;
        this.source = source;
    }

    /** Whether the statement has written stored rows. */
    boolean hasWritten() {
        return hasWritten;
    }

    /** A query's output, made independent of whatever its transaction does next. */
    Output settled(Output query) {
        return reading instanceof ReadWriteTransaction
                        && !isDescribing()
                        && !(query.batches() instanceof Output.Finished)
                ? Spool.of(query, request.placeForResult(environment()))
                : query;
    }

    @Override
    public String script() {
        return request.sql();
    }

    @Override
    public ParameterValues parameters() {
        return parameters;
    }

    @Override
    public boolean isStrict() {
        return request.isStrict();
    }

    @Override
    public Environment environment() {
        if (environment == null) {
            environment = new Environment(
                    definitions.timeZone().orElseGet(transactions.database()::defaultTimeZone),
                    transactions.database().now(),
                    this::sequence);
        }
        return environment;
    }

    @Override
    public Catalog catalog() {
        return new SessionCatalog(this, request, transactions.database(), draft == null ? null : draft.premises());
    }

    @Override
    public Analyzer analyzer() {
        if (analyzer == null) {
            analyzer = new Analyzer(catalog(), parameters, environment());
        }
        return analyzer;
    }

    @Override
    public boolean isDeep() {
        return request.hasLargeStack();
    }

    @Override
    public Definitions definitions() {
        return definitions;
    }

    @Override
    public void define(Definitions next) {
        definitions = next;
    }

    @Override
    public Optional<Reading> reading() {
        if (reading == null) {
            reading = source.get().orElse(null);
        }
        if (draft != null && reading != null) {
            draft.premises().saw(reading.version());
        }
        return Optional.ofNullable(reading);
    }

    @Override
    public <T> T write(BiFunction<StatementContext, ReadWriteTransaction, T> work) {
        hasWritten = true;
        return transactions.write(transaction -> {
            LocalContext within = new LocalContext(request, transactions, definitions, parameters, source);
            within.reading = transaction;
            return work.apply(within, transaction);
        });
    }

    @Override
    public boolean hasDatabase() {
        return transactions.database().find().isPresent();
    }

    @Override
    public boolean isPartitioned() {
        return transactions.isPartitioned();
    }

    @Override
    public Database databaseToChange(UnaryOperator<Schema> edit) {
        transactions.requireFreeToChangeSchema();
        return transactions.database().toChange(edit);
    }

    @Override
    public <T> Planned<T> plan(Statement statement, Class<T> kind, BiFunction<Analyzer, Constants, T> planner) {
        StatementCache cache = isDescribing() ? null : request.cache();
        Planned<T> kept = cache == null
                ? null
                : cache.plan(this, statement, kind, planner).orElse(null);
        return kept != null
                ? kept
                : new Planned<>(planner.apply(analyzer(), Constants.early(environment())), environment());
    }

    @Override
    public <T> T plan(StatementCache.Draft given, BiFunction<Analyzer, Constants, T> planner) {
        draft = given;
        try {
            return planner.apply(new Analyzer(catalog(), parameters, given.constants()), given.constants());
        } finally {
            draft = null;
        }
    }

    @Override
    public DatabaseName databaseName() {
        return transactions.database().name();
    }

    @Override
    public void requireLargeStack() {
        request.requireLargeStack();
    }

    @Override
    public PhysicalPlan optimize(LogicalQuery query, Constants constants) {
        if (isStrict()) {
            SpannerTypes.check(query);
        }
        PhysicalPlan plan = Optimizer.optimize(query.withMode(query.mode().or(definitions::mode)), constants);
        if (draft != null) {
            draft.optimized().add(plan);
        }
        return plan;
    }

    @Override
    public Execution start(PhysicalPlan plan, Environment given, boolean profiled) {
        return request.start(plan, given, reading == null ? ReadScope.NONE : reading, profiled);
    }

    @Override
    public MemoryBudget memory() {
        return request.memory();
    }

    @Override
    public void warn(String message) {
        request.warn(message);
    }

    private Sequences.Sequence sequence(int id) {
        Reading current = reading().orElseThrow();
        Sequences.Sequence sequence = current.database().sequences().get(id);
        return isStrict() && current instanceof ReadOnlyTransaction ? new Sequences.ReadOnly(sequence) : sequence;
    }
}
