package dev.pitwall.engine;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.engine.cache.StatementCache;
import dev.pitwall.engine.transaction.SessionDatabase;
import dev.pitwall.engine.transaction.Storage;
import dev.pitwall.kernel.runtime.SpillFolder;
import dev.pitwall.kernel.runtime.Workers;
import dev.pitwall.tables.catalog.DatabaseName;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The store, memory, threads and connectors that sessions share. Safe for many threads. */
public final class Engine implements AutoCloseable {
    /** The statement cache may take one of this many parts of the memory limit, beside it, and at most the ceiling. */
    private static final int CACHE_DIVISOR = 16;

    private static final long MAX_CACHE_BYTES = 96L << 20;

    private final EngineOptions options;
    private final MemoryBudget memory;
    private final SpillFolder spillFolder;
    private final Workers workers;
    private final Storage storage;
    private final boolean ownsStorage;
    private final Connectors connectors = new Connectors();
    private final Set<Session> sessions = new HashSet<>();
    private volatile @Nullable StatementCache statementCache;
    private boolean closed;

    public Engine(EngineOptions options) {
        this(options, storageFor(options), true);
    }

    /** On storage that other engines may share. The caller closes that, after them all. */
    public Engine(EngineOptions options, Storage shared) {
        this(options, shared, false);
    }

    private Engine(EngineOptions options, Storage storage, boolean ownsStorage) {
        this.options = options;
        this.memory = MemoryBudget.of(options.memoryLimitBytes());
        this.spillFolder =
                new SpillFolder(options.directory().resolve(options.tempDirectory()), options.tempLimitBytes());
        this.workers = new Workers(options.affordableThreads());
        this.storage = storage;
        this.ownsStorage = ownsStorage;
    }

    public static Storage storageFor(EngineOptions options) {
        return storageFor(options, _ -> {});
    }

    public static Storage storageFor(EngineOptions options, Consumer<Path> onFolderMade) {
        return new Storage(options.dataFolder().map(options.directory()::resolve), options.strict(), onFolderMade);
    }

    public Session openSession() {
        return openSession(DatabaseName.MAIN);
    }

    /** The database need not exist until a statement uses it, so a session can create its own. */
    public Session openSession(String database) {
        return openSession(DatabaseName.parse(database));
    }

    synchronized Session openSession(DatabaseName database) {
        if (closed) {
            throw new SqlException(ErrorCode.FAILED_PRECONDITION, "The engine is closed");
        }
        Session session = new LocalSession(this, new SessionDatabase(storage, database));
        sessions.add(session);
        return session;
    }

    /** Closes every session that is still open. */
    @Override
    public void close() {
        List<Session> open;
        synchronized (this) {
            closed = true;
            open = List.copyOf(sessions);
        }
        open.forEach(Session::close);
        workers.close();
        if (ownsStorage) {
            storage.close();
        }
    }

    synchronized void forget(Session session) {
        sessions.remove(session);
    }

    /** Null until the store is open. Statements on files gain nothing from it, and should not wait for it to load. */
    @Nullable
    StatementCache statementCache() {
        if (statementCache == null && storage.isOpen()) {
            synchronized (this) {
                if (statementCache == null) {
                    statementCache = new StatementCache(Math.min(memory.limitBytes() / CACHE_DIVISOR, MAX_CACHE_BYTES));
                }
            }
        }
        return statementCache;
    }

    boolean isStrict() {
        return options.strict();
    }

    Path directory() {
        return options.directory();
    }

    MemoryBudget memory() {
        return memory;
    }

    SpillFolder spillFolder() {
        return spillFolder;
    }

    Workers workers() {
        return workers;
    }

    Connectors connectors() {
        return connectors;
    }
}
