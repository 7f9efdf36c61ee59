package dev.pitwall.engine;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.engine.cache.StatementCache;
import dev.pitwall.functions.Environment;
import dev.pitwall.kernel.Execution;
import dev.pitwall.kernel.runtime.Cancellation;
import dev.pitwall.kernel.runtime.ExecutionContext;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.SpillAccount;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.source.ReadScope;
import dev.pitwall.source.SourceContext;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Statement;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one call of a session holds until its result ends: a memory account, open tables and a running query.
 *
 * <p>All its work passes through {@link #run}, one thread at a time. Any thread may cancel it, which only signals: the
 * reader may still hold a lent batch, so nothing is freed until the reader's next call, or until it is closed.
 */
final class Request implements SourceContext, AutoCloseable {
    private final Engine engine;
    private final String sql;
    private final Consumer<Request> onRelease;
    private final MemoryBudget memory;
    private final Cancellation cancellation;
    private final Runnable stopClock;
    private final Map<TableOptions, Table> tables = new HashMap<>();
    private final Set<String> warnings = Collections.synchronizedSet(new LinkedHashSet<>());
    private final ReentrantLock working = new ReentrantLock();
    private boolean needsLargeStack;
    private boolean hasLargeStack;
    private volatile @Nullable Execution execution;
    private @Nullable SpillAccount resultFiles;
    private volatile OptionalDouble openingProgress = OptionalDouble.empty();

    Request(Engine engine, String sql, StatementControl control, Consumer<Request> onRelease) {
        this.engine = engine;
        this.sql = sql;
        this.onRelease = onRelease;
        this.memory = engine.memory().child("The query");
        this.cancellation = control.newCancellation();
        this.stopClock = control.startClock(cancellation);
    }

    /** Parses the script and does the first piece of the work. All work on a deep script moves to a worker's stack. */
    <T> T runScript(Function<List<Statement>, T> work) {
        return run(() -> {
            StatementCache cache = cache();
            Optional<List<Statement>> shallow = cache == null ? Parser.parseIfShallow(sql) : cache.parseIfShallow(sql);
            if (shallow.isEmpty() || definesBodies(shallow.get())) {
                return onLargeStack(() -> work.apply(shallow.orElseGet(() -> Parser.parseScript(sql))));
            }
            return Checkpoint.during(cancellation::check, () -> work.apply(shallow.get()));
        });
    }

    /** Runs a statement, and starts it again on a worker's stack if it calls {@link #requireLargeStack}. */
    <T> T onEnoughStack(Supplier<T> statement) {
        try {
            return statement.get();
        } catch (StackTooSmall _) {
            return onLargeStack(statement);
        }
    }

    void requireLargeStack() {
        if (!hasLargeStack) {
            throw new StackTooSmall();
        }
    }

    boolean hasLargeStack() {
        return hasLargeStack;
    }

    String sql() {
        return sql;
    }

    @Nullable
    StatementCache cache() {
        return engine.statementCache();
    }

    boolean isStrict() {
        return engine.isStrict();
    }

    /** Does a piece of the work. A failure ends the request, and every later piece fails in the same way. */
    <T extends @Nullable Object> T run(Supplier<T> work) {
        working.lock();
        try {
            cancellation.check();
            return needsLargeStack ? engine.workers().call(work) : work.get();
        } catch (RuntimeException | Error e) {
            SqlException failure = SqlException.from(e).in(sql);
            cancellation.cancel(failure);
            release();
            throw failure;
        } finally {
            working.unlock();
        }
    }

    /** Opens a table once, however often the request names it. */
    Table open(TableOptions options) {
        return tables.computeIfAbsent(options, _ -> engine.connectors().open(options, this));
    }

    Execution start(PhysicalPlan plan, Environment environment, ReadScope scope, boolean profiled) {
        Execution started = new Execution(
                plan,
                new ExecutionContext(
                        environment,
                        scope,
                        memory,
                        engine.spillFolder().newAccount(),
                        engine.workers(),
                        cancellation,
                        profiled));
        execution = started;
        return started;
    }

    /** Memory and files for rows that outlast their query. Both are given back when the request ends. */
    Place placeForResult(Environment environment) {
        resultFiles = engine.spillFolder().newAccount();
        ExecutionContext context = new ExecutionContext(
                environment, ReadScope.NONE, memory, resultFiles, engine.workers(), cancellation, false);
        return new Place(context, false, false);
    }

    void cancel() {
        cancellation.cancel(StatementControl.cancellation());
    }

    OptionalDouble progress() {
        Execution running = execution;
        return running == null ? openingProgress : running.progress();
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Stops any work on another thread, waits for it, and frees all that is held. */
    @Override
    public void close() {
        cancellation.abandon();
        working.lock();
        try {
            release();
        } finally {
            working.unlock();
        }
    }

    private static boolean definesBodies(List<Statement> statements) {
        for (Statement statement : statements) {
            if (statement instanceof Definition.Inlined) {
                return true;
            }
        }
        return false;
    }

    private <T> T onLargeStack(Supplier<T> work) {
        needsLargeStack = true;
        hasLargeStack = true;
        try {
            return engine.workers().call(() -> Checkpoint.during(cancellation::check, work));
        } finally {
            hasLargeStack = false;
        }
    }

    private void release() {
        Execution running = execution;
        execution = null;
        try (memory) {
            stopClock.run();
            onRelease.accept(this);
            tables.clear();
            if (resultFiles != null) {
                resultFiles.close();
            }
            if (running != null) {
                running.close();
            }
        }
    }

    @Override
    public Path directory() {
        return engine.directory();
    }

    @Override
    public MemoryBudget memory() {
        return memory;
    }

    @Override
    public int threads() {
        return engine.workers().threads();
    }

    @Override
    public void runInParallel(int count, IntConsumer task) {
        AtomicInteger done = new AtomicInteger();
        engine.workers().runInParallel(count, cancellation, index -> {
            task.accept(index);
            openingProgress = OptionalDouble.of((double) done.incrementAndGet() / count);
        });
        openingProgress = OptionalDouble.empty();
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }

    private static final class StackTooSmall extends RuntimeException {
        private static final long serialVersionUID = 1;

        StackTooSmall() {
            super(null, null, false, false);
        }
    }
}
