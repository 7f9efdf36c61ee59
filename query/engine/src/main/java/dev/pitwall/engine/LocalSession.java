package dev.pitwall.engine;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.type.Field;
import dev.pitwall.engine.definition.Definitions;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.transaction.Transactions;
import dev.pitwall.planner.analyzer.expression.Calls;
import dev.pitwall.sql.Keywords;
import dev.pitwall.sql.Parser;
import java.time.ZoneId;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A session whose statements run in this process. */
final class LocalSession implements Session {
    private final Engine engine;
    private final Transactions transactions;
    private final Reservation tableMemory;
    private final Set<Request> open = ConcurrentHashMap.newKeySet();
    private volatile Definitions definitions = Definitions.INITIAL;
    private volatile @Nullable Request latest;
    private boolean closed;

    LocalSession(Engine engine, Transactions transactions) {
        this.transactions = transactions;
        this.engine = engine;
        this.tableMemory = new Reservation(engine.memory().child("The session's temporary tables"));
    }

    @Override
    public Result execute(String sql, Parameters parameters, StatementControl control) {
        Request request = begin(sql, control);
        // The result may end the request, which only the calling thread can do.
        Output whole = request.runScript(statements -> {
            ScriptRunner script = new ScriptRunner(request, transactions, definitions, parameters.forAnalyzer(false));
            Output output;
            try {
                // Until the script ends, the tables that it started with must stay too.
                long before = definitions.retainedBytes();
                output = script.run(statements, bytes -> tableMemory.resize(Math.max(before, bytes)));
                definitions = script.definitions();
            } finally {
                tableMemory.resize(definitions.retainedBytes());
            }
            return output;
        });
        return new RequestResult(request, whole);
    }

    @Override
    public Description describe(String sql, Parameters parameters, StatementControl control) {
        try (Request request = begin(sql, control)) {
            return request.runScript(statements -> {
                ScriptRunner script =
                        new ScriptRunner(request, transactions, definitions, parameters.forAnalyzer(true));
                Output output = script.run(statements, _ -> {});
                return new Description(RequestResult.kindOf(output), output.columns(), script.parameters());
            });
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
        return List.copyOf(definitions.tables().keySet());
    }

    @Override
    public List<Field> columnsOf(String tableName) {
        if (!definitions.tables().containsKey(tableName)) {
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
        return definitions.timeZone().orElseGet(transactions::defaultTimeZone);
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        open.forEach(Request::close);
        synchronized (this) {
            tableMemory.close();
            definitions = definitions.withObjectsOf(Definitions.INITIAL);
        }
        engine.forget(this);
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
