package dev.pitwall.engine;

import dev.pitwall.core.error.SqlException;

/** The memory, threads and connectors that sessions share. Safe for many threads. */
public final class Engine implements AutoCloseable {
    public Engine(EngineOptions options) {}

    public Session openSession() {
        throw SqlException.unsupported("A session");
    }

    @Override
    public void close() {}
}
