package dev.pitwall.kernel.join;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Where the joins of one query leave their filters for its scans. A scan that finds none reads everything. */
public final class JoinFilters {
    private final Map<Integer, JoinFilter> byId = new ConcurrentHashMap<>();

    public Optional<JoinFilter> find(int filterId) {
        return Optional.ofNullable(byId.get(filterId));
    }

    void publish(int filterId, JoinFilter filter) {
        byId.put(filterId, filter);
    }

    void withdraw(int filterId) {
        byId.remove(filterId);
    }
}
