package dev.pitwall.store.lock;

import static java.util.Objects.requireNonNull;

import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The locks that are held, by key. The keys are cut into stretches, throughout each of which the same locks are held. So
 * a row and a range are one case, and the work grows only with the locks that overlap. For one thread at a time.
 */
final class Grants {
    private static final Grant[] NONE = {};

    /** Each stretch starts at its key and ends at the next. No two neighbours are alike. */
    private final TreeMap<Key, Grant[]> stretches = new TreeMap<>(Map.of(Key.MIN, NONE));

    private final Map<Locker, Map<Target, Grant>> byHolder = new HashMap<>();

    private record Target(KeyRange range, int space) {
        Target(Lock lock) {
            this(lock.range(), lock.space());
        }
    }

    private static final class Grant {
        private final Locker holder;
        private Lock lock;

        Grant(Locker holder, Lock lock) {
            this.holder = holder;
            this.lock = lock;
        }
    }

    /** Whether the locker has already been given as much on the very same range. */
    boolean has(Locker locker, Lock lock) {
        Grant held = byHolder.getOrDefault(locker, Map.of()).get(new Target(lock));
        return held != null && held.lock.covers(lock);
    }

    /** The others who hold locks that conflict with this one. */
    Set<Locker> conflicts(Locker locker, Lock lock) {
        Set<Locker> holders = Set.of();
        Key first = requireNonNull(stretches.floorKey(lock.range().start()));
        for (Grant[] stretch : stretches.subMap(first, lock.range().end()).values()) {
            for (Grant grant : stretch) {
                if (grant.holder != locker && grant.lock.conflictsWith(lock)) {
                    holders = holders.isEmpty() ? new LinkedHashSet<>() : holders;
                    holders.add(grant.holder);
                }
            }
        }
        return holders;
    }

    void add(Locker locker, Lock lock) {
        Grant grant = new Grant(locker, lock);
        Grant held = byHolder.computeIfAbsent(locker, _ -> new HashMap<>()).putIfAbsent(new Target(lock), grant);
        if (held != null) {
            held.lock = held.lock.plus(lock);
            return;
        }
        locker.countLock();
        cutAt(lock.range().end());
        cutAt(lock.range().start());
        for (Map.Entry<Key, Grant[]> stretch :
                stretches.subMap(lock.range().start(), lock.range().end()).entrySet()) {
            Grant[] more = Arrays.copyOf(stretch.getValue(), stretch.getValue().length + 1);
            more[more.length - 1] = grant;
            stretch.setValue(more);
        }
    }

    void removeAll(Locker locker) {
        Map<Target, Grant> held = byHolder.remove(locker);
        if (byHolder.isEmpty()) {
            stretches.clear();
            stretches.put(Key.MIN, NONE);
        } else if (held != null) {
            held.values().forEach(this::remove);
        }
    }

    private void remove(Grant grant) {
        KeyRange range = grant.lock.range();
        Map.Entry<Key, Grant[]> before = stretches.lowerEntry(range.start());
        Grant[] previous = before == null ? null : before.getValue();
        var each = stretches
                .subMap(range.start(), true, range.end(), true)
                .entrySet()
                .iterator();
        while (each.hasNext()) {
            Map.Entry<Key, Grant[]> stretch = each.next();
            Grant[] rest = without(stretch.getValue(), grant);
            if (Arrays.equals(rest, previous)) {
                each.remove();
            } else {
                stretch.setValue(rest);
                previous = rest;
            }
        }
    }

    private void cutAt(Key key) {
        stretches.put(key, requireNonNull(stretches.floorEntry(key)).getValue());
    }

    private static Grant[] without(Grant[] grants, Grant gone) {
        for (int i = 0; i < grants.length; i++) {
            if (grants[i] == gone) {
                Grant[] rest = Arrays.copyOf(grants, grants.length - 1);
                System.arraycopy(grants, i + 1, rest, i, rest.length - i);
                return rest;
            }
        }
        return grants;
    }
}
