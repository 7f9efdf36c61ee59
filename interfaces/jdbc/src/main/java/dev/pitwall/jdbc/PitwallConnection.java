package dev.pitwall.jdbc;

import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Session;
import dev.pitwall.jdbc.base.ConnectionRefusals;
import dev.pitwall.jdbc.base.Errors;
import dev.pitwall.jdbc.base.SelfWrapper;
import java.sql.Array;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.sql.Struct;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A session of an embedded engine. Any thread may close it, which cancels what it is running. */
public final class PitwallConnection implements ConnectionRefusals, SelfWrapper {
    private final String url;
    private final SharedEngine engine;
    private final Session session;
    private final Set<PitwallStatement> statements = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean closed = new AtomicBoolean();
    private boolean readOnly;

    PitwallConnection(String url, EngineOptions options) {
        this.url = url;
        engine = SharedEngine.acquire(options);
        session = engine.openSession();
    }

    /** Lends the session to one thread at a time, as it requires: a browser lists tables while it runs a query. */
    <T> T withSession(Function<Session, T> call) throws SQLException {
        synchronized (session) {
            checkOpen();
            return Errors.translating(() -> call.apply(session));
        }
    }

    ZoneId timeZone() {
        return session.timeZone();
    }

    void forget(PitwallStatement statement) {
        statements.remove(statement);
    }

    void checkOpen() throws SQLException {
        if (isClosed()) {
            throw Errors.connectionClosed();
        }
    }

    @Override
    public Statement createStatement() throws SQLException {
        checkOpen();
        return remember(new PitwallStatement(this));
    }

    @Override
    public PitwallPreparedStatement prepareStatement(String sql) throws SQLException {
        return remember(new PitwallPreparedStatement(this, sql, withSession(open -> open.parameterNames(sql))));
    }

    private <T extends PitwallStatement> T remember(T statement) {
        statements.add(statement);
        return statement;
    }

    @Override
    public DatabaseMetaData getMetaData() throws SQLException {
        checkOpen();
        return new PitwallDatabaseMetaData(this, url);
    }

    @Override
    public Array createArrayOf(String elementTypeName, @Nullable Object[] elements) throws SQLException {
        return Errors.translating(() -> new FromJava(timeZone()).array(elementTypeName, Arrays.asList(elements)));
    }

    @Override
    public Struct createStruct(String typeName, @Nullable Object[] attributes) throws SQLException {
        return Errors.translating(() -> new FromJava(timeZone()).struct(typeName, Arrays.asList(attributes)));
    }

    /** No statement writes, so the promise holds whichever way it is set. */
    @Override
    public void setReadOnly(boolean readOnly) throws SQLException {
        checkOpen();
        this.readOnly = readOnly;
    }

    @Override
    public boolean isReadOnly() throws SQLException {
        checkOpen();
        return readOnly;
    }

    /** Warnings belong to statements. */
    @Override
    public @Nullable SQLWarning getWarnings() throws SQLException {
        checkOpen();
        return null;
    }

    @Override
    public void clearWarnings() throws SQLException {
        checkOpen();
    }

    @Override
    public boolean isValid(int timeoutSeconds) throws SQLException {
        Errors.checkNotNegative("The timeout", timeoutSeconds);
        return !isClosed();
    }

    @Override
    public boolean isClosed() {
        return closed.get();
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            release();
        }
    }

    @Override
    public void abort(Executor executor) {
        if (closed.compareAndSet(false, true)) {
            executor.execute(this::release);
        }
    }

    private void release() {
        session.cancel();
        statements.forEach(PitwallStatement::close);
        synchronized (session) {
            session.close();
        }
        engine.release();
    }
}
