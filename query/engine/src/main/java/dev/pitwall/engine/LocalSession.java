package dev.pitwall.engine;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.engine.definition.Workspace;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.transaction.SessionDatabase;
import dev.pitwall.engine.transaction.TransactionSettings;
import dev.pitwall.engine.transaction.Transactions;
import dev.pitwall.planner.analyzer.expression.Calls;
import dev.pitwall.sql.Keywords;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.tables.write.Mutation;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A session whose statements run in this process. */
final class LocalSession implements Session {
    private final Engine engine;
    private final Transactions transactions;
    private final Workspace workspace;
    private final Set<Request> open = ConcurrentHashMap.newKeySet();
    private volatile @Nullable Request latest;
    private boolean closed;

    LocalSession(Engine engine, SessionDatabase database) {
        this.engine = engine;
        this.workspace = new Workspace(engine.memory());
        this.transactions = new Transactions(database, workspace, engine.memory(), engine.isStrict());
    }

    @Override
    public Result execute(String sql, Parameters parameters, StatementControl control) {
        Request request = begin(sql, control);
        // The result may end the request, which only the calling thread can do.
        Output whole = request.runScript(statements -> busy(() ->
                new ScriptRunner(request, workspace, transactions, parameters.forAnalyzer(false)).run(statements)));
        return new RequestResult(request, whole);
    }

    @Override
    public Description describe(String sql, Parameters parameters, StatementControl control) {
        try (Request request = begin(sql, control)) {
            return request.runScript(statements -> {
                ScriptRunner script = new ScriptRunner(request, workspace, transactions, parameters.forAnalyzer(true));
                Output output = script.run(statements);
                return new Description(RequestResult.kindOf(output), output.columns(), script.parameters());
            });
        }
    }

    @Override
    public Optional<ChangeOutline> outline(String sql) {
        try (Request request = begin(sql, new StatementControl())) {
            return request.runScript(statements -> {
                LocalContext context = new LocalContext(
                        request,
                        transactions,
                        workspace.current(),
                        Parameters.NONE.forAnalyzer(true),
                        transactions::peek);
                return statements.size() == 1 && statements.getFirst() instanceof Dml change
                        ? Optional.of(ChangeOutline.of(change, context.catalog()))
                        : Optional.empty();
            });
        }
    }

    @Override
    public void mutate(List<Mutation> mutations, StatementControl control) {
        try (Request request = begin("", control)) {
            request.runScript(_ -> busy(() -> {
                transactions.mutate(mutations);
                return Output.NOTHING;
            }));
        }
    }

    @Override
    public List<String> parameterNames(String sql) {
        return Parser.parameterNames(sql);
    }

    @Override
    public void cancel() {
        open.forEach(Request::cancel);
    }

    @Override
    public OptionalDouble progress() {
        Request request = latest;
        return request == null ? OptionalDouble.empty() : request.progress();
    }

    @Override
    public List<String> tableNames() {
        return List.copyOf(workspace.current().tables().keySet());
    }

    @Override
    public List<Field> columnsOf(String tableName) {
        if (!workspace.current().tables().containsKey(tableName)) {
            throw new SqlException(ErrorCode.NOT_FOUND, "Table not found: " + tableName);
        }
        return describe("SELECT * FROM " + Keywords.quoteIfNeeded(tableName), Parameters.NONE)
                .columns();
    }

    @Override
    public List<String> functionNames() {
        return List.copyOf(Calls.names());
    }

    @Override
    public ZoneId timeZone() {
        return workspace.current().timeZone().orElseGet(transactions.database()::defaultTimeZone);
    }

    @Override
    public String database() {
        return transactions.database().name().toString();
    }

    @Override
    public Session sibling() {
        return engine.openSession(transactions.database().name());
    }

    @Override
    public TransactionSettings transactionSettings() {
        return transactions.settings();
    }

    @Override
    public void configure(TransactionSettings settings) {
        transactions.configure(settings);
    }

    @Override
    public boolean inTransaction() {
        return transactions.isOpen();
    }

    @Override
    public Optional<Timestamp> readTimestamp() {
        return transactions.readTimestamp();
    }

    @Override
    public Optional<Timestamp> commitTimestamp() {
        return transactions.commitTimestamp();
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        open.forEach(Request::close);
        synchronized (this) {
            transactions.rollback();
            workspace.close();
        }
        engine.forget(this);
    }

    private Output busy(Supplier<Output> work) {
        transactions.setIdle(false);
        try {
            return work.get();
        } finally {
            transactions.setIdle(true);
        }
    }

    private synchronized Request begin(String sql, StatementControl control) {
        if (closed) {
            throw new SqlException(ErrorCode.FAILED_PRECONDITION, "The session is closed");
        }
        Request request = new Request(engine, sql, control, open::remove);
        open.add(request);
        latest = request;
        return request;
    }
}
