package dev.pitwall.jdbc;

import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Session;
import java.util.HashMap;
import java.util.Map;

/** The engine of all open connections that have the same settings, so that a pool has one memory budget. */
final class SharedEngine {
    private static final Map<EngineOptions, SharedEngine> OPEN = new HashMap<>();

    private final EngineOptions options;
    private final Engine engine;
    private int userCount;

    private SharedEngine(EngineOptions options) {
        this.options = options;
        engine = new Engine(options);
    }

    static SharedEngine acquire(EngineOptions options) {
        synchronized (OPEN) {
            SharedEngine shared = OPEN.computeIfAbsent(options, SharedEngine::new);
            shared.userCount++;
            return shared;
        }
    }

    Session openSession() {
        return engine.openSession();
    }

    void release() {
        synchronized (OPEN) {
            if (--userCount > 0) {
                return;
            }
            OPEN.remove(options);
        }
        engine.close();
    }
}
