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
 * The locks that are held, by key. For those on ranges, the keys are cut into stretches, throughout each of which the same
 * locks are held, so the work grows only with the locks that overlap. Most locks are on one key, and are listed apart
 * because they need no cutting. For one thread at a time.
 */
final class Grants {
    private static final Grant[] NONE = {};

    /** Each stretch starts at its key and ends at the next. No two neighbours are alike. */
    private final TreeMap<Key, Grant[]> stretches = new TreeMap<>(Map.of(Key.MIN, NONE));

    private final TreeMap<Key, Grant[]> singleKeys = new TreeMap<>();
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
        KeyRange range = lock.range();
        Map.Entry<Key, Grant[]> first = requireNonNull(stretches.floorEntry(range.start()));
        Set<Locker> holders = withConflicts(Set.of(), first.getValue(), locker, lock);
        if (range.isSingleKey()) {
            return withConflicts(holders, singleKeys.getOrDefault(range.start(), NONE), locker, lock);
        }
        for (Grant[] stretch :
                stretches.subMap(range.start(), false, range.end(), false).values()) {
            holders = withConflicts(holders, stretch, locker, lock);
        }
        for (Grant[] onKey : singleKeys.subMap(range.start(), range.end()).values()) {
            holders = withConflicts(holders, onKey, locker, lock);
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
        if (lock.range().isSingleKey()) {
            singleKeys.merge(lock.range().start(), new Grant[] {grant}, (others, _) -> with(others, grant));
            return;
        }
        cutAt(lock.range().end());
        cutAt(lock.range().start());
        for (Map.Entry<Key, Grant[]> stretch :
                stretches.subMap(lock.range().start(), lock.range().end()).entrySet()) {
            stretch.setValue(with(stretch.getValue(), grant));
        }
    }

    void removeAll(Locker locker) {
        Map<Target, Grant> held = byHolder.remove(locker);
        if (byHolder.isEmpty()) {
            singleKeys.clear();
            stretches.clear();
            stretches.put(Key.MIN, NONE);
        } else if (held != null) {
            held.values().forEach(this::remove);
        }
    }

    private void remove(Grant grant) {
        KeyRange range = grant.lock.range();
        if (range.isSingleKey()) {
            singleKeys.computeIfPresent(
                    range.start(), (_, grants) -> grants.length == 1 ? null : without(grants, grant));
            return;
        }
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

    /** An empty set is never added to, so that a lock with no conflict allocates none. */
    private static Set<Locker> withConflicts(Set<Locker> known, Grant[] grants, Locker locker, Lock lock) {
        Set<Locker> holders = known;
        for (Grant grant : grants) {
            if (grant.holder != locker && grant.lock.conflictsWith(lock)) {
                holders = holders.isEmpty() ? new LinkedHashSet<>() : holders;
                holders.add(grant.holder);
            }
        }
        return holders;
    }

    private static Grant[] with(Grant[] grants, Grant added) {
        Grant[] more = Arrays.copyOf(grants, grants.length + 1);
        more[grants.length] = added;
        return more;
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
