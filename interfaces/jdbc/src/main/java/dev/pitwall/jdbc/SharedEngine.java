package dev.pitwall.jdbc;

import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Session;
import dev.pitwall.engine.transaction.Storage;
import java.util.HashMap;
import java.util.Map;

/**
 * The engine of all open connections that have the same settings, so that a pool has one memory budget. Engines with the
 * same location share their stored tables, whatever their other settings.
 */
final class SharedEngine {
    private static final Map<String, Location> OPEN = new HashMap<>();

    private record Location(String name, Storage storage, Map<EngineOptions, SharedEngine> engines) {}

    private final Location location;
    private final EngineOptions options;
    private final Engine engine;
    private int userCount;

    private SharedEngine(Location location, EngineOptions options) {
        this.location = location;
        this.options = options;
        engine = new Engine(options, location.storage());
    }

    static SharedEngine acquire(ConnectionSettings settings) {
        synchronized (OPEN) {
            Location location = OPEN.computeIfAbsent(
                    settings.location(),
                    name -> new Location(name, Engine.storageFor(settings.engine()), new HashMap<>()));
            SharedEngine shared = location.engines()
                    .computeIfAbsent(settings.engine(), options -> new SharedEngine(location, options));
            shared.userCount++;
            return shared;
        }
    }

    Session openSession(String database) {
        return engine.openSession(database);
    }

    /** The last user closes under the lock, or the next connection would find the folder still taken. */
    void release() {
        synchronized (OPEN) {
            if (--userCount > 0) {
                return;
            }
            location.engines().remove(options);
            engine.close();
            if (location.engines().isEmpty()) {
                OPEN.remove(location.name());
                location.storage().close();
            }
        }
    }
}
